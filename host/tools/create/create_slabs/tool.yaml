format: 1
title: { en: Create a floor, zh: 创建楼板 }
description:
  en: A floor from the corners of its outline, on one level.
  zh: 按轮廓角点在一个标高上创建楼板。
effect: write
actions: [create]
examples: [model a slab inside these corners, 按这几个角点建一块楼板]
parameters:
  outline: { type: points, min: 3, title: { en: Corners, zh: 角点 } }
  type: { type: type, category: OST_Floors, title: { en: Floor type, zh: 楼板类型 } }
  level: { type: level, title: { en: Level, zh: 标高 } }
