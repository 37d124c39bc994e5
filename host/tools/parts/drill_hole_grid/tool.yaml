format: 1
title: { en: Drill rows in a part, zh: 在零件上钻孔阵列 }
description:
  en: Rows of holes. A pitch alone centres them, a distance from the edge alone spreads them evenly, and both start them there.
  zh: 成排的孔。只给孔距则居中，只给边距则均布，两者都给则从该边距起排。
effect: write
examples: [perforate a plate at a pitch, 板件按孔距均布孔]
parameters:
  part: { type: host, category: OST_GenericModel, title: { en: Part, zh: 零件 } }
  diameter: { type: length, min: 1 mm, title: { en: Hole diameter, zh: 孔径 } }
  countX: { type: count, min: 1, max: 500, title: { en: Holes along the length, zh: 长向孔数 } }
  countY: { type: count, min: 1, max: 500, title: { en: Holes along the width, zh: 宽向孔数 } }
  pitchX: { type: length, optional: true, min: 0.8 mm, title: { en: Pitch along the length, zh: 长向孔距 } }
  pitchY: { type: length, optional: true, min: 0.8 mm, title: { en: Pitch along the width, zh: 宽向孔距 } }
  fromWest: { type: length, optional: true, min: 0.8 mm, title: { en: From the west edge, zh: 距西边 } }
  fromSouth: { type: length, optional: true, min: 0.8 mm, title: { en: From the south edge, zh: 距南边 } }
  depth: { type: length, optional: true, min: 0.8 mm, title: { en: Hole depth, zh: 孔深 } }
  counterboreDiameter: { type: length, optional: true, min: 0.8 mm, title: { en: Counterbore diameter, zh: 沉孔直径 } }
  counterboreDepth: { type: length, optional: true, min: 0.8 mm, title: { en: Counterbore depth, zh: 沉孔深度 } }
  countersinkDiameter: { type: length, optional: true, min: 0.8 mm, title: { en: Countersink diameter, zh: 锥形沉孔直径 } }
  thread: { type: text, optional: true, title: { en: Thread, zh: 螺纹 } }
