format: 1
title: { en: Stack a boss on a part, zh: 在零件上叠加凸台 }
description:
  en: A cylinder on top of a part, on its axis, as a hub or a shaft's next step. A bore goes on through it.
  zh: 在零件顶面沿轴线叠加圆柱，如轮毂或台阶轴的下一段。内孔贯穿凸台。
effect: write
examples: [a raised boss on a part, 台阶轴的下一段]
parameters:
  part: { type: host, category: OST_GenericModel, title: { en: Part, zh: 零件 } }
  diameter: { type: length, min: 0.8 mm, title: { en: Boss diameter, zh: 凸台直径 } }
  height: { type: length, min: 0.8 mm, title: { en: Boss height, zh: 凸台高度 } }
  topDiameter: { type: length, optional: true, min: 0 mm, title: { en: Top diameter, zh: 顶部直径 } }
