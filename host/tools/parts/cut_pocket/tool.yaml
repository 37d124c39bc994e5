format: 1
title: { en: Mill a pocket in a part, zh: 在零件上铣凹槽 }
description:
  en: A rectangular pocket inside the outline or, with no depth, a cut-out right through.
  zh: 轮廓内的矩形凹槽；不给深度则切透。
effect: write
examples: [a rectangular recess in a block, 块体顶面的矩形凹坑]
parameters:
  part: { type: host, category: OST_GenericModel, title: { en: Part, zh: 零件 } }
  length: { type: length, min: 0.8 mm, title: { en: Pocket length, zh: 凹槽长度 } }
  width: { type: length, min: 0.8 mm, title: { en: Pocket width, zh: 凹槽宽度 } }
  depth: { type: length, optional: true, min: 0.8 mm, title: { en: Pocket depth, zh: 凹槽深度 } }
  cornerRadius: { type: length, optional: true, min: 0 mm, title: { en: Pocket corner radius, zh: 凹槽圆角半径 } }
  at: { type: point, optional: true, default: [0 mm, 0 mm], title: { en: Position on the part, zh: 在零件上的位置 } }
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
