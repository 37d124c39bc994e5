format: 1
title: { en: Groove a part, zh: 在零件上开通槽 }
description:
  en: A groove right across the top.
  zh: 贯通顶面的直槽。
effect: write
examples: [a channel along the top of a block, 块体顶面的通长槽]
parameters:
  part: { type: host, category: OST_GenericModel, title: { en: Part, zh: 零件 } }
  width: { type: length, min: 0.8 mm, title: { en: Groove width, zh: 槽宽 } }
  depth: { type: length, min: 0.8 mm, title: { en: Groove depth, zh: 槽深 } }
  along:
    type: choice
    title: { en: Direction, zh: 方向 }
    options:
      x: { en: Along the length, zh: 沿长度方向 }
      y: { en: Along the width, zh: 沿宽度方向 }
  offset: { type: length, optional: true, default: 0 mm, title: { en: From the centreline, zh: 距中线 } }
