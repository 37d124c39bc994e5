format: 1
title: { en: Place views on sheets, zh: 将视图放到图纸上 }
description:
  en: >-
    Puts views, legends and schedules on sheets, inside the frame and clear of what is there. With several sheets, each
    view goes on the empty sheet named after it, or else they are paired in order; one legend goes on every sheet. The
    right 15 % of the title block is kept free unless the strip's width is given. What does not fit is reported.
  zh: >-
    把视图、图例和明细表放到图纸上，位于图框内且互不重叠。有多张图纸时，每个视图放到以它命名的空图纸上，否则按顺序配对；单个图例放到每张图纸上。 未给出图签宽度时，标题栏右侧 15% 留空。放不下的会列出。
effect: write
asks:
  - place|put|drop|lay out|arrange|add|insert|放|放到|放置|放在|放入|布置|排到|drag|stick|lay…out|position|放进|放上|
    摆到|摆在|拖到|排进|排入|加到|插入|添加到|pop|goes on|go on|should go on
    + view|plan|floor plan|ceiling plan|section|elevation|3d view|legend|schedule|them|视图|平面|平面图|楼层平面|剖面|
    立面|图例|明细表|3d|rcp|三维|三维视图|天花平面
    + sheet|图纸
  - place|lay out|放置|布置 + viewport|视口
  - 布图|排图
  - schedule|legend|view|plan|section + onto + sheet
  - legend|图例 + on every|on all|on each|每张 + sheet|图纸
idle: onto|their|own|matching|corresponding|对应|对应的|各自的|<create>|keep|side by side|together|every|each|new|
  from the border|from the edge|from the frame|border|上|里|去|并排|一起
examples:
  - place the views on the sheets
  - put the legends on sheet A103
  - place the legends on all sheets
  - lay out the views on the sheets with a margin of 20 mm
  - 把视图放到图纸上
  - 把图例放到所有图纸上
parameters:
  views: { type: elements, category: [OST_Views, OST_Schedules], title: { en: Views, zh: 视图 } }
  sheets: { type: elements, category: OST_Sheets, words: on|onto|to|到|在, title: { en: Sheets, zh: 图纸 } }
  margin:
    type: length
    min: 0 mm
    max: 200 mm
    default: 15 mm
    words: margin|边距|from the border|from the edge|from the frame|clear of the border|留边|离图框|距图框
    title: { en: Margin, zh: 边距 }
  strip: { type: length, min: 0 mm, max: 500 mm, optional: true, words: strip|title strip|图签, title: { en: Title strip at the right, zh: 右侧图签宽度 } }
  tooLarge:
    type: choice
    optional: true
    options: { rescale: { en: Takes a smaller scale, zh: 缩小比例 } }
    optionWords: { rescale: scaled to fit|scale to fit|缩放到合适 }
    title: { en: A view that is too large, zh: 视图过大时 }
