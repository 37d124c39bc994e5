format: 1
title: { en: Place columns, zh: 放置柱 }
description:
  en: Vertical columns at points, from a level up to another or to a height.
  zh: 在指定点放置垂直柱，从一个标高到另一个标高或指定高度。
effect: write
actions: [create]
examples: [put posts at these points, 在这些位置布置结构柱]
parameters:
  points: { type: points, min: 1, title: { en: Positions, zh: 位置 } }
  type: { type: type, category: [OST_StructuralColumns, OST_Columns], title: { en: Column type, zh: 柱类型 } }
  level: { type: level, roles: [base], title: { en: Base level, zh: 底部标高 } }
  top: { type: level, optional: true, roles: [top], title: { en: Top level, zh: 顶部标高 } }
  height: { type: length, optional: true, min: 1 mm, usual: [100 mm, 60 m], roles: [height], title: { en: Height, zh: 高度 } }
oneOf: [[top, height]]
