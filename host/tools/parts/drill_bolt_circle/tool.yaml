format: 1
title: { en: Drill a bolt circle, zh: 在分度圆上钻孔 }
description:
  en: Holes spread evenly round a circle about the part's centre, anticlockwise from the east.
  zh: 在以零件中心为圆心的圆上均布孔，从正东起逆时针排列。
effect: write
examples: [bolt holes on a pitch circle in a part, 法兰上均布的螺栓孔]
parameters:
  part: { type: host, category: OST_GenericModel, title: { en: Part, zh: 零件 } }
  diameter: { type: length, min: 1 mm, title: { en: Hole diameter, zh: 孔径 } }
  count: { type: count, min: 1, max: 500, title: { en: Holes, zh: 孔数 } }
  circle: { type: length, min: 0.8 mm, title: { en: Bolt circle diameter, zh: 分度圆直径 } }
  startAngle: { type: angle, optional: true, default: 0 deg, title: { en: First hole at, zh: 起始角度 } }
  depth: { type: length, optional: true, min: 0.8 mm, title: { en: Hole depth, zh: 孔深 } }
  counterboreDiameter: { type: length, optional: true, min: 0.8 mm, title: { en: Counterbore diameter, zh: 沉孔直径 } }
  counterboreDepth: { type: length, optional: true, min: 0.8 mm, title: { en: Counterbore depth, zh: 沉孔深度 } }
  countersinkDiameter: { type: length, optional: true, min: 0.8 mm, title: { en: Countersink diameter, zh: 锥形沉孔直径 } }
  thread: { type: text, optional: true, title: { en: Thread, zh: 螺纹 } }
