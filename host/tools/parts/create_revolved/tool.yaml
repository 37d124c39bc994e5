format: 1
title: { en: Make a revolved part, zh: 制作回转体零件 }
description:
  en: Turns a profile of radii and heights about an upright axis.
  zh: 将由半径和高度给出的轮廓绕竖直轴旋转成零件。
effect: write
examples: [a turned part from its half section, 由半剖面旋转成零件]
parameters:
  profile: { type: points, min: 3, max: 200, title: { en: Radii and heights, zh: 半径和高度 } }
  level: { type: level, title: { en: Level, zh: 标高 } }
  point: { type: point, title: { en: Centre, zh: 中心位置 } }
  name: { type: text, optional: true, title: { en: Name, zh: 名称 } }
