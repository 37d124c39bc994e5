format: 1
title: { en: Colour by parameter, zh: 按参数着色 }
description:
  en: >-
    Gives elements a colour for each value of a parameter, as overrides in views, and lists the legend. More than 14
    different numbers are put in 5 equal ranges. Of other values, those after the commonest 14 share black. No value is
    grey.
  zh: 按参数值在视图中为图元设置颜色替换，并列出图例。不同数值超过 14 个时等分为 5 段；其他值中最常见的 14 个之外共用黑色。没有值的为灰色。
effect: write
asks:
  - colour|color|colour code|color code|colorize|colourise|shade|着色|上色|配色|涂色|colour-coded|color-coded|coloured|
    colored|colour coding|color coding|heat map|heatmap|colour scheme|color scheme|分色|填色|不同颜色|不同的颜色|
    颜色区分|色块|热力图
idle: 区分|颜色|不同|<create>|different|a different|each|with a legend|legend|give me|show|paint|value|range|their|用|
  显示|大小|区间|图例|标出|分类|进行|出来|key
examples:
  - colour the walls by type
  - color code the doors by fire rating in this view
  - colour the walls by length in the Level 2 plan
  - 按类型给墙着色
  - 按防火等级给门上色
parameters:
  elements: { type: elements, title: { en: Elements, zh: 图元 } }
  by: { type: field, of: elements, words: by|according to|按|按照|根据|for each|per|based on|depending on|依据|依, title: { en: By, zh: 依据 } }
  views: { type: elements, category: [OST_Views, OST_Sheets], default: { activeView: true }, title: { en: Views, zh: 视图 } }
