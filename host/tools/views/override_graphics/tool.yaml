format: 1
title: { en: Override graphics, zh: 替换图形 }
description:
  en: Sets the colour, halftone or transparency of elements in views, or clears all their overrides there.
  zh: 设置图元在视图中的颜色、半色调或透明度，或清除它们在视图中的全部图形替换。
effect: write
asks:
  - colour|color|paint|make|turn|highlight|show|override|涂成|标成|设为|显示为|改成|变成|mark|tint|shade|flag|标|涂|
    刷成|染成|改为|设成|显示成|高亮|变|标为|着色|调成
    + red|orange|yellow|green|blue|purple|grey|gray|black|红色|橙色|黄色|绿色|蓝色|紫色|灰色|黑色|<colour>
  - halftone|grey out|fade|transparent|transparency|半色调|透明|透明度|淡显|half-tone|half tone|halftoned|gray out|
    grey…out|gray…out|greyed out|ghost|ghosted|see-through|see through|translucent|半透明|灰显
  - clear|reset|remove|清除|重设|去掉|<delete>|undo|取消|恢复|重置|还原
    + override|graphic override|colour|color|图形替换|替换|颜色|着色|graphics|colouring|coloring|图形覆盖|覆盖
idle: make|<set>|percent|设为|显示为|override|colour|color|graphic|graphics|in|to|颜色|图形|替换|显示|出来|成|off|
  element
examples:
  - colour the doors red
  - halftone the furniture in this view
  - set the transparency of the walls to 50
  - clear the overrides of the walls
  - 把门涂成红色
  - 清除墙的图形替换
parameters:
  elements: { type: elements, title: { en: Elements, zh: 图元 } }
  views: { type: elements, category: [OST_Views, OST_Sheets], default: { activeView: true }, title: { en: Views, zh: 视图 } }
  color:
    type: choice
    optional: true
    options:
      red: { en: Red, zh: 红色 }
      orange: { en: Orange, zh: 橙色 }
      yellow: { en: Yellow, zh: 黄色 }
      green: { en: Green, zh: 绿色 }
      blue: { en: Blue, zh: 蓝色 }
      purple: { en: Purple, zh: 紫色 }
      grey: { en: Grey, zh: 灰色 }
      black: { en: Black, zh: 黑色 }
    optionWords:
      red: red|红|红色
      orange: orange|橙色|橙
      yellow: yellow|黄色|黄
      green: green|绿色|绿
      blue: blue|蓝色|蓝
      purple: purple|紫色|紫
      grey: grey|gray|灰色|灰
      black: black|黑色
    title: { en: Colour, zh: 颜色 }
  effect:
    type: choice
    optional: true
    options:
      halftone: { en: Halftone, zh: 半色调 }
      transparent: { en: Half transparent, zh: 半透明 }
      clear: { en: Clear all overrides, zh: 清除全部替换 }
    optionWords:
      halftone: halftone|grey out|fade|半色调|淡显|half-tone|half tone|halftoned|gray out|grey…out|gray…out|greyed out|
        灰显
      transparent: transparent|透明|see-through|see through|translucent|ghost|ghosted|半透明
      clear: clear|reset|remove|清除|重设|去掉|<delete>|undo|取消|恢复|重置|还原
    title: { en: Effect, zh: 效果 }
  transparency:
    type: count
    min: 0
    max: 100
    optional: true
    words: transparency|transparent|to|透明度|<percent>
    title: { en: Transparency in %, zh: 透明度（%） }
