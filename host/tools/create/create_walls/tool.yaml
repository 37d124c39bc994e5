format: 1
title: { en: Create walls, zh: 创建墙 }
description:
  en: Straight walls along a path, on one level.
  zh: 在一个标高上沿路径创建直墙。
effect: write
actions: [create]
examples: [draw a wall between two points, build a partition wall along these points, 沿这几个点建墙]
parameters:
  path: { type: points, min: 2, title: { en: Path, zh: 路径 } }
  type: { type: type, category: OST_Walls, title: { en: Wall type, zh: 墙类型 } }
  level: { type: level, title: { en: Level, zh: 标高 } }
  height: { type: length, min: 1 mm, usual: [100 mm, 60 m], roles: [height], title: { en: Height, zh: 高度 } }
