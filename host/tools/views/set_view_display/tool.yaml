format: 1
title: { en: Set view display, zh: 设置视图显示 }
description:
  en: Sets the scale, detail level, visual style, discipline or cut plane of views. What a view's template decides is left, and named.
  zh: 设置视图的比例、详细程度、视觉样式、规程或剖切面。由视图样板控制的设置不改动，并会列出。
effect: write
asks:
  - <set>|set|<swap>|make|switch|raise|lower|drop|put|调
    + scale|view scale|detail level|level of detail|visual style|display style|discipline|cut plane|比例|视图比例|
    详细程度|视觉样式|规程|剖切面
  - <set>|set|<swap>|make|switch|show|turn|display|用|显示|切换|切到
    + wireframe|hidden line|shaded|realistic|consistent colors|线框|隐藏线|consistent colours|coarse|fine|medium detail|
    <ratio>|真实|着色|精细|粗略|一致的颜色
  - <view> + <ratio> + to|为|成|到
idle: detail level|level of detail|visual style|display style|discipline|height|详细程度|视觉样式|规程|高度|<set>|
  detail|mode|style|display|view range|to|at|显示|模式|样式|视图范围|切换|程度
examples:
  - set the scale of this view to 1:50
  - set the detail level of all floor plans to fine
  - switch the 3D view to shaded
  - set the cut plane to 1500 mm
  - 把当前视图的比例改为1:50
  - 把详细程度设为精细
parameters:
  views: { type: elements, category: [OST_Views, OST_Sheets], default: { activeView: true }, title: { en: Views, zh: 视图 } }
  scale: { type: count, min: 1, max: 24000, optional: true, roles: [scale], words: scale|view scale|比例|视图比例, title: { en: 'Scale 1:', zh: '比例 1:' } }
  detail:
    type: choice
    optional: true
    options: { coarse: { en: Coarse, zh: 粗略 }, medium: { en: Medium, zh: 中等 }, fine: { en: Fine, zh: 精细 } }
    optionWords: { coarse: coarse|粗略, medium: medium|中等, fine: fine|精细 }
    title: { en: Detail level, zh: 详细程度 }
  style:
    type: choice
    optional: true
    options:
      wireframe: { en: Wireframe, zh: 线框 }
      hidden: { en: Hidden line, zh: 隐藏线 }
      shaded: { en: Shaded, zh: 着色 }
      consistent: { en: Consistent colours, zh: 一致的颜色 }
      realistic: { en: Realistic, zh: 真实 }
    optionWords:
      wireframe: wireframe|线框
      hidden: hidden line|隐藏线
      shaded: shaded|着色
      consistent: consistent colors|consistent colours|一致的颜色
      realistic: realistic|真实
    title: { en: Visual style, zh: 视觉样式 }
  discipline:
    type: choice
    optional: true
    options:
      architectural: { en: Architectural, zh: 建筑 }
      structural: { en: Structural, zh: 结构 }
      mechanical: { en: Mechanical, zh: 机械 }
      electrical: { en: Electrical, zh: 电气 }
      plumbing: { en: Plumbing, zh: 卫浴 }
      coordination: { en: Coordination, zh: 协调 }
    optionWords:
      architectural: architectural|建筑
      structural: structural|结构
      mechanical: mechanical|机械
      electrical: electrical|电气
      plumbing: plumbing|卫浴
      coordination: coordination|协调
    title: { en: Discipline, zh: 规程 }
  cut:
    type: length
    usual: [300 mm, 3 m]
    optional: true
    words: cut plane|剖切面|cut height|剖切高度|剖切面高度
    title: { en: Cut plane above the level, zh: 剖切面高度 }
