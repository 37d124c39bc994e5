format: 1
title: { en: Make a shaped plate, zh: 制作异形板件 }
description:
  en: A flat part with any straight-sided outline, such as a gusset. The middle of its extent goes on the point.
  zh: 任意直边轮廓的板件，如节点板。其范围的中心位于指定点。
effect: write
examples: [a triangular gusset as a solid part, 三角形节点板零件]
parameters:
  outline: { type: points, min: 3, max: 200, title: { en: Corners, zh: 角点 } }
  thickness: { type: length, min: 0.8 mm, title: { en: Thickness, zh: 厚度 } }
  level: { type: level, title: { en: Level, zh: 标高 } }
  point: { type: point, title: { en: Centre, zh: 中心位置 } }
  name: { type: text, optional: true, title: { en: Name, zh: 名称 } }
