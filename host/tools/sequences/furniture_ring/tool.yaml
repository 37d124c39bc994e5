format: 1
title: { en: Ring of chairs or other furniture, zh: 环形布置椅子等家具 }
description:
  en: Furniture evenly spaced round a circle and turned to its centre, with a table there if wanted.
  zh: 沿圆周均布家具并朝向圆心，可在圆心放一张桌子。
effect: write
asks:
  - desk|table|chair + ring|radius|diameter|around
examples:
  - six chairs round a table
  - 围着圆桌摆一圈椅子
parameters:
  centre: { type: point, title: { en: Centre, zh: 圆心 } }
  radius: { type: length, optional: true, min: 1 mm, usual: [300 mm, 100 m], title: { en: Radius, zh: 半径 } }
  diameter: { type: length, optional: true, min: 1 mm, usual: [600 mm, 200 m], title: { en: Diameter, zh: 直径 } }
  count: { type: count, min: 2, max: 200, title: { en: How many, zh: 数量 } }
  startAngle: { type: angle, default: 0 deg, title: { en: 'First one, anticlockwise from east', zh: 起始角（自正东逆时针） } }
  type:
    type: type
    category: [OST_Furniture, OST_Casework, OST_PlumbingFixtures, OST_MechanicalEquipment, OST_SpecialityEquipment, OST_GenericModel]
    title: { en: Furniture type, zh: 家具类型 }
  level: { type: level, title: { en: Level, zh: 标高 } }
  angle: { type: angle, default: 0 deg, title: { en: Each turned further by, zh: 各自另转角度 } }
  table:
    type: choice
    default: no
    title: { en: Table in the middle, zh: 中间的桌子 }
    options: { yes: { en: Yes, zh: 要 }, no: { en: No, zh: 不要 } }
  tableType: { type: type, category: OST_Furniture, when: table, title: { en: Table type, zh: 桌子类型 } }
oneOf: [[radius, diameter]]
