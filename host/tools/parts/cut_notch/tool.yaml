format: 1
title: { en: Notch a plate, zh: 在板件上切缺口 }
description:
  en: A rectangular notch in a side or a corner or, with a depth, a step. Its length runs east and its width north.
  zh: 边上或角上的矩形缺口；给出深度则为台阶。长度沿东西向，宽度沿南北向。
effect: write
examples: [a notch out of the corner of a plate, 板件角上的缺口]
parameters:
  part: { type: host, category: OST_GenericModel, title: { en: Part, zh: 零件 } }
  side:
    type: choice
    title: { en: Where, zh: 所在位置 }
    options:
      north: { en: North side, zh: 北边 }
      south: { en: South side, zh: 南边 }
      east: { en: East side, zh: 东边 }
      west: { en: West side, zh: 西边 }
      southWest: { en: South-west corner, zh: 西南角 }
      southEast: { en: South-east corner, zh: 东南角 }
      northWest: { en: North-west corner, zh: 西北角 }
      northEast: { en: North-east corner, zh: 东北角 }
  length: { type: length, min: 0.8 mm, title: { en: Notch length, zh: 缺口长度 } }
  width: { type: length, min: 0.8 mm, title: { en: Notch width, zh: 缺口宽度 } }
  depth: { type: length, optional: true, min: 0.8 mm, title: { en: Notch depth, zh: 缺口深度 } }
  offset: { type: length, optional: true, default: 0 mm, title: { en: From the middle of the side, zh: 距该边中点 } }
