format: 1
title: { en: Place a text note, zh: 放置文字注释 }
description:
  en: Writes a text note in plans, drafting views, legends or on sheets, with a leader if it is given a point to lead to. The point is the note's top left corner, in the model for a plan and on the paper for a sheet.
  zh: 在平面、绘图视图、图例或图纸上放置文字注释，给出指向点时带引线。位置是注释的左上角：平面中为模型坐标，图纸上为纸面坐标。
effect: write
creates: OST_TextNotes
asks:
  - <create>|place|write|type|写|写上|注明|加注
    + text note|note|text|label|annotation|callout text|文字注释|文字|注释文字|文本|说明文字|一行字
  - text|write|写|写上 + at|处|位置
  - note|text note + at
idle: 中|<create>|write|写|写上|一条|一段|一行|位置|处|坐标|with a leader|with an arrow|leader|arrow|带引线|引线
examples:
  - add a text note "Check on site" at (3000, 3000)
  - place a note saying "Hold" at (12000, 7000) in the Level 2 plan
  - write a text note "Not for construction" at (40, 40) on sheet A101
  - 在 (3000, 3000) 添加文字注释“现场复核”
  - 在当前视图的 (9000, 2000) 放置文字“待定”
parameters:
  text: { type: text, words: saying|reading|that says|that reads|内容为|内容是|写着|text|says|内容, title: { en: Text, zh: 文字 } }
  at: { type: point, title: { en: Position, zh: 位置 } }
  leaderTo:
    type: point
    optional: true
    words: leader to|pointing to|pointing at|指向|arrow to|leader pointing to|leader pointing at|pointing|指到|引到
    title: { en: Leader to, zh: 引线指向 }
  views:
    type: elements
    category: [OST_Views, OST_Sheets]
    default: { activeView: true }
    title: { en: In the views, zh: 所在视图 }
  textType: { type: type, category: OST_TextNotes, optional: true, words: text type|style|文字类型, title: { en: Text type, zh: 文字类型 } }
