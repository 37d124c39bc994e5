format: 1
title: { en: Drill a plate's corners, zh: 在板件四角钻孔 }
description:
  en: Four holes, their centres a distance in from both edges.
  zh: 四个孔，孔中心距两边为给定距离。
effect: write
examples: [a bolt hole in each corner of a part, 板件四角的螺栓孔]
parameters:
  part: { type: host, category: OST_GenericModel, title: { en: Part, zh: 零件 } }
  diameter: { type: length, min: 1 mm, title: { en: Hole diameter, zh: 孔径 } }
  inset: { type: length, min: 0.8 mm, title: { en: From the edges, zh: 边距 } }
  insetY: { type: length, optional: true, min: 0.8 mm, title: { en: From the north and south edges, zh: 距南北两边 } }
  depth: { type: length, optional: true, min: 0.8 mm, title: { en: Hole depth, zh: 孔深 } }
  counterboreDiameter: { type: length, optional: true, min: 0.8 mm, title: { en: Counterbore diameter, zh: 沉孔直径 } }
  counterboreDepth: { type: length, optional: true, min: 0.8 mm, title: { en: Counterbore depth, zh: 沉孔深度 } }
  countersinkDiameter: { type: length, optional: true, min: 0.8 mm, title: { en: Countersink diameter, zh: 锥形沉孔直径 } }
  thread: { type: text, optional: true, title: { en: Thread, zh: 螺纹 } }
