format: 1
title: { en: Make a cylinder or tube, zh: 制作圆柱或圆管 }
description:
  en: An upright round part, such as a disc, washer, flange, tube or cone.
  zh: 竖放的圆形零件，如圆盘、垫圈、法兰、圆管或圆锥。
effect: write
examples: [a washer or sleeve as a solid part, 垫圈或套筒零件]
parameters:
  diameter: { type: length, min: 0.8 mm, title: { en: Diameter, zh: 直径 } }
  height: { type: length, min: 0.8 mm, title: { en: Height, zh: 高度 } }
  level: { type: level, title: { en: Level, zh: 标高 } }
  point: { type: point, title: { en: Centre, zh: 中心位置 } }
  bore: { type: length, optional: true, min: 0 mm, title: { en: Bore, zh: 内径 } }
  wall: { type: length, optional: true, min: 0.8 mm, title: { en: Wall thickness, zh: 壁厚 } }
  topDiameter: { type: length, optional: true, min: 0 mm, title: { en: Top diameter, zh: 顶部直径 } }
  name: { type: text, optional: true, title: { en: Name, zh: 名称 } }
