format: 1
title: { en: Dimension grids or levels, zh: 标注轴网或标高尺寸 }
description:
  en: Draws one dimension string across each set of parallel grids, at their top or left ends, and in a section one across the levels. Curved grids are left out.
  zh: 在每组平行轴线的上端或左端绘制一道尺寸标注，在剖面中还可标注各标高。不处理弧形轴线。
effect: write
creates: OST_Dimensions
asks:
  - dimension|dimensioning|dim|dim string|dimension string|尺寸标注|标注尺寸|标尺寸|轴线尺寸|轴网尺寸|尺寸线|尺寸链
  - 标|标注|标一下|标上|注|加|打|拉 + 尺寸|轴距|间距
  - string + grid|bay spacing|grid spacing
idle: 中|between|across|string|spacing|给|间距|run|run a|<create>|grid-to-grid|grid to grid|bay|bay spacing|showing|
  running|continuous|chain|put|轴距|连续|一道|一排|标注
examples:
  - dimension the grids
  - add dimensions to the grids in the Level 2 plan
  - dimension the grids in all plans
  - dimension the levels in Section 1
  - 给轴网标注尺寸
  - 在当前视图中给轴网添加尺寸标注
parameters:
  datums:
    type: elements
    category: [OST_Grids, OST_Levels]
    default: { filter: { category: OST_Grids } }
    title: { en: Grids or levels, zh: 轴网或标高 }
  views: { type: elements, category: OST_Views, default: { activeView: true }, words: in|在, title: { en: In the views, zh: 所在视图 } }
  inset:
    type: length
    default: 6 mm
    min: 0 mm
    max: 200 mm
    words: inset|in from the ends|距端部
    title: { en: From their ends on paper, zh: 距端部的纸面距离 }
