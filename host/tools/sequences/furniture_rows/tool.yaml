format: 1
title: { en: Rows of desks or other furniture, zh: 成排布置桌子等家具 }
description:
  en: Furniture in rows that run east, with a chair at each if wanted. A chair is centred on the front edge unless its side or distance is given.
  zh: 按东西向成排布置家具，可各配一把椅子。未给方位和距离时，椅子中心在家具前沿。
effect: write
asks:
  - desk|table|chair + row|grid|<several>
idle: 列
examples:
  - five rows of desks, each with a chair
  - 按行列摆一片工位
parameters:
  origin: { type: point, title: { en: Centre of the first, zh: 第一件的中心 } }
  type:
    type: type
    category: [OST_Furniture, OST_Casework, OST_PlumbingFixtures, OST_MechanicalEquipment, OST_SpecialityEquipment, OST_GenericModel]
    title: { en: Furniture type, zh: 家具类型 }
  level: { type: level, title: { en: Level, zh: 标高 } }
  countX: { type: count, min: 1, max: 50, title: { en: In each row, zh: 每排数量 } }
  countY: { type: count, min: 1, max: 50, title: { en: Rows, zh: 排数 } }
  spacingX: { type: length, when: countX > 1, min: 1 mm, usual: [300 mm, 20 m], title: { en: Spacing along a row, zh: 排内间距 } }
  spacingY: { type: length, when: countY > 1, min: 1 mm, usual: [300 mm, 20 m], title: { en: Spacing between rows, zh: 排距 } }
  gapX: { type: length, optional: true, min: 0 mm, usual: [0 mm, 20 m], title: { en: Or gap along a row, zh: 或排内净距 } }
  gapY: { type: length, optional: true, min: 0 mm, usual: [0 mm, 20 m], title: { en: Or gap between rows, zh: 或排间净距 } }
  headingX:
    type: choice
    default: east
    title: { en: Each row goes, zh: 每排朝向 }
    options: { east: { en: East, zh: 东 }, west: { en: West, zh: 西 } }
  headingY:
    type: choice
    default: north
    title: { en: Further rows are to the, zh: 其余各排位于 }
    options: { north: { en: North, zh: 北 }, south: { en: South, zh: 南 } }
  angle: { type: angle, default: 0 deg, title: { en: Each turned by, zh: 各自旋转 } }
  chairs: { type: choice, default: no, title: { en: Chairs, zh: 椅子 }, options: { yes: { en: Yes, zh: 要 }, no: { en: No, zh: 不要 } } }
  chairType: { type: type, category: OST_Furniture, when: chairs, title: { en: Chair type, zh: 椅子类型 } }
  chairSide:
    type: choice
    optional: true
    title: { en: 'Chair’s side, if not the front', zh: 椅子方位（默认正面） }
    options:
      north: { en: North, zh: 北 }
      south: { en: South, zh: 南 }
      east: { en: East, zh: 东 }
      west: { en: West, zh: 西 }
  chairOffset:
    type: length
    optional: true
    min: 1 mm
    usual: [100 mm, 3 m]
    title: { en: 'Chair from the centre, if not on the edge', zh: 椅子距家具中心（默认在边沿） }
  chairAngle: { type: angle, default: 0 deg, title: { en: Chairs turned further by, zh: 椅子另转角度 } }
oneOf: [[spacingX, gapX], [spacingY, gapY]]
