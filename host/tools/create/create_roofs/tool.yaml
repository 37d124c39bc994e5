format: 1
title: { en: Create a flat roof, zh: 创建平屋顶 }
description:
  en: A flat roof from the corners of its outline, with its underside on a level or above it.
  zh: 按轮廓角点创建平屋顶，底面位于某标高或其上方。
effect: write
asks:
  - <create> + flat roof|平屋顶|平屋面
examples: [add a flat roof inside these corners, 按这几个角点建平屋顶]
parameters:
  outline: { type: points, min: 3, title: { en: Corners, zh: 角点 } }
  type: { type: type, category: OST_Roofs, title: { en: Roof type, zh: 屋顶类型 } }
  level: { type: level, title: { en: Level, zh: 标高 } }
  offset: { type: length, optional: true, words: offset|偏移, title: { en: Above the level, zh: 高出标高 } }
