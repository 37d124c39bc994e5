format: 1
title: { en: Place furniture or equipment, zh: 放置家具或设备 }
description:
  en: Free-standing families at points on a level.
  zh: 在一个标高上的指定点放置独立的族实例。
effect: write
actions: [create]
examples: [put a desk at this point, 在这里放一张桌子]
parameters:
  type:
    type: type
    category: [OST_Furniture, OST_Casework, OST_PlumbingFixtures, OST_MechanicalEquipment, OST_SpecialityEquipment, OST_GenericModel]
    title: { en: Type, zh: 类型 }
  points: { type: points, min: 1, title: { en: Positions, zh: 位置 } }
  level: { type: level, title: { en: Level, zh: 标高 } }
  angle: { type: angle, optional: true, title: { en: "Turned, anticlockwise", zh: 旋转（逆时针） } }
