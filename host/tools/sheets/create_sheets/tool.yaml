format: 1
title: { en: Create sheets, zh: 创建图纸 }
description:
  en: >-
    Makes a sheet for each view, a number of sheets, or those of a list such as "A201 Plans; A202 Sections"; at most
    500. Numbers count on from a first one or from the project's last. A pattern may hold {n}, {nn}, {view} and {level}.
    A view's sheet is named after it. The views are not yet placed.
  zh: >-
    为每个视图创建一张图纸，或按数量、按列表（如“A201 平面图; A202 剖面图”）创建，最多 500 张。 图号从给定的起始号或项目的最后一个图号往后编。格式中可用 {n}、{nn}、{view} 和 {level}。视图的图纸以视图命名，但不放置视图。
effect: write
asks:
  - <create>|create|set up|generate|start + sheet|drawing sheet|图纸|张图纸|drawing|张图
  - <create>|create|set up|generate + placeholder sheet|占位图纸|占位符图纸
  - sheet + per|for each|for every + <view>
  - placeholder sheet|占位图纸 + from|starting at|numbered
idle: new|one|each|per|empty|blank|开始|起|张|一张|每个|各|空白|drawing|every|for each|apiece|for|图|一个|每张|对应|
  各建|配
examples:
  - create sheets for the floor plans numbered from A201
  - create 3 sheets starting at A-301 with the A1 metric title block
  - add 5 placeholder sheets numbered from S101
  - create a sheet numbered A401 named Door Details
  - 创建3张图纸，图号从A201开始
  - 为楼层平面创建图纸
parameters:
  views: { type: elements, category: [OST_Views, OST_Schedules], optional: true, title: { en: One for each of these views, zh: 为这些视图各建一张 } }
  count: { type: count, min: 1, max: 500, optional: true, title: { en: How many, zh: 数量 }, words: <through> }
  list: { type: text, optional: true, words: list|from the list|列表|清单|<sheets>, title: { en: Numbers and names, zh: 图号和名称列表 } }
  number:
    type: text
    optional: true
    words: numbered|numbered from|numbering from|number|numbers from|from|starting at|starting from|starting with|
      start at|图号从|编号从|从|图号|编号|<number>|starting|beginning at|图号为|图号是
    title: { en: First number or pattern, zh: 起始图号或格式 }
  name:
    type: text
    optional: true
    words: named|called|titled|name|名为|命名为|名称|图名|name it|call it|叫|图名为|图名叫|名字叫
    title: { en: Name or pattern, zh: 名称或格式 }
  titleBlock:
    type: type
    category: OST_TitleBlocks
    optional: true
    words: title block|titleblock|border|图框|标题栏
    title: { en: Title block, zh: 标题栏 }
  without:
    type: choice
    optional: true
    options: { placeholder: { en: Placeholder sheets, zh: 占位符图纸 } }
    optionWords: { placeholder: placeholder|placeholder sheet|占位|占位符|占位图纸|占位符图纸 }
    title: { en: Or with no title block, zh: 或不用标题栏 }
oneOf: [[titleBlock, without]]
