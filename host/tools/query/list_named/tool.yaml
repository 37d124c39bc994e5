format: 1
title: { en: List levels or grids, zh: 列出标高或轴网 }
description:
  en: The levels with their elevations, or the grids with their ends.
  zh: 所有标高及其高程，或所有轴网及其端点。
effect: read
actions: [list]
examples: [which storeys does the building have, show the grid lines, 有哪些标高]
parameters:
  kind:
    type: choice
    title: { en: What, zh: 内容 }
    options:
      levels: { en: Levels, zh: 标高 }
      grids: { en: Grids, zh: 轴网 }
