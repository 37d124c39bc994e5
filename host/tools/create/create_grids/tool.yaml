format: 1
title: { en: Create a grid line, zh: 创建轴线 }
description:
  en: A straight grid line between two points.
  zh: 在两点之间创建直轴线。
effect: write
actions: [create]
creates: [OST_Grids]
examples: [add a gridline through two points, 画一根轴线]
parameters:
  ends: { type: points, min: 2, max: 2, title: { en: Ends, zh: 端点 } }
  name: { type: text, optional: true, roles: [name, number], title: { en: Name, zh: 名称 } }
