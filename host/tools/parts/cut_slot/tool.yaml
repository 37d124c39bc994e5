format: 1
title: { en: Mill a slot in a part, zh: 在零件上铣长圆孔 }
description:
  en: A slot with round ends, by its overall length.
  zh: 两端为半圆的长圆孔，按总长给出。
effect: write
examples: [a slotted hole in a shim, 垫片上的腰形孔]
parameters:
  part: { type: host, category: OST_GenericModel, title: { en: Part, zh: 零件 } }
  length: { type: length, min: 0.8 mm, title: { en: Slot length, zh: 长圆孔总长 } }
  width: { type: length, min: 0.8 mm, title: { en: Slot width, zh: 长圆孔宽度 } }
  along:
    type: choice
    title: { en: Direction, zh: 方向 }
    options:
      x: { en: Along the length, zh: 沿长度方向 }
      y: { en: Along the width, zh: 沿宽度方向 }
  depth: { type: length, optional: true, min: 0.8 mm, title: { en: Slot depth, zh: 长圆孔深度 } }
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
