format: 1
title: { en: Rotate, zh: 旋转 }
description:
  en: Turns elements in plan, anticlockwise, about a point or else each about its own centre.
  zh: 在平面内逆时针旋转图元：绕指定点，或各自绕自身中心。
effect: write
actions: [rotate]
examples: [turn the selected desks by 90 degrees, 把这根柱顺时针转 45 度]
parameters:
  elements: { type: elements, title: { en: Elements, zh: 图元 } }
  angle: { type: angle, title: { en: "Angle, anticlockwise", zh: 角度（逆时针） } }
  centre: { type: point, optional: true, title: { en: About, zh: 旋转中心 } }
