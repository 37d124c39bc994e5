format: 1
title: { en: Drill a part at points, zh: 在零件上按位置钻孔 }
description:
  en: Through, blind, counterbored or countersunk holes, measured from the centre or in from a corner. A thread is recorded, not modelled.
  zh: 通孔、盲孔或沉孔，位置从中心或某个角向内量起。螺纹只记录，不建模。
effect: write
examples: [a tapped blind hole in a part, 零件上的螺纹盲孔]
parameters:
  part: { type: host, category: OST_GenericModel, title: { en: Part, zh: 零件 } }
  diameter: { type: length, min: 1 mm, title: { en: Hole diameter, zh: 孔径 } }
  at: { type: points, min: 1, max: 500, title: { en: Positions on the part, zh: 在零件上的位置 } }
  from:
    type: choice
    optional: true
    default: centre
    title: { en: Measured from, zh: 量起位置 }
    options:
      centre: { en: The centre, zh: 中心 }
      southWest: { en: South-west corner, zh: 西南角 }
      southEast: { en: South-east corner, zh: 东南角 }
      northWest: { en: North-west corner, zh: 西北角 }
      northEast: { en: North-east corner, zh: 东北角 }
  depth: { type: length, optional: true, min: 0.8 mm, title: { en: Hole depth, zh: 孔深 } }
  counterboreDiameter: { type: length, optional: true, min: 0.8 mm, title: { en: Counterbore diameter, zh: 沉孔直径 } }
  counterboreDepth: { type: length, optional: true, min: 0.8 mm, title: { en: Counterbore depth, zh: 沉孔深度 } }
  countersinkDiameter: { type: length, optional: true, min: 0.8 mm, title: { en: Countersink diameter, zh: 锥形沉孔直径 } }
  thread: { type: text, optional: true, title: { en: Thread, zh: 螺纹 } }
