format: 1
title: { en: Duplicate sheets, zh: 复制图纸 }
description:
  en: >-
    Copies up to 200 sheets with their title block and its values, under new numbers. Detailing is the text, lines,
    legends and schedules. Views are duplicated with their own detailing and put in the same places. Revisions are not
    copied.
  zh: 以新图号复制图纸（最多 200 张）及其标题栏和参数值。详图包括文字、线、图例和明细表。视图连同其详图一起复制并放在相同位置。不复制修订。
effect: write
asks:
  - <copy>|duplicate|clone + sheet|图纸
  - another|new + sheet + like|just like|based on|same as
idle: <copy>|<create>|just like|like|based on|same as|copy|keep|keeping|照着|照|参照|一张|新|get
examples:
  - duplicate the selected sheets
  - duplicate sheet A101 with its views
  - copy the selected sheets empty numbered from A201
  - 复制图纸A101
  - 带视图复制所有图纸
parameters:
  sheets: { type: elements, category: OST_Sheets, default: { activeView: true }, title: { en: Sheets, zh: 图纸 } }
  contents:
    type: choice
    default: detailing
    options: { empty: { en: Empty, zh: 空图纸 }, detailing: { en: With detailing, zh: 带详图 }, views: { en: With views, zh: 带视图 } }
    optionWords:
      empty: empty|blank|without views|空|空白|不带视图|不要带视图|不要视图|title block only|just the title block|
        only the title block|no views|with nothing on it|只要图框|只留图框|只保留图框|空的
      detailing: with detailing|with details|带详图|keeping the detailing|keep the detailing|with its detailing|
        with the detailing|with notes|keeping the notes|keeping the notes and legends|with notes and legends|
        with annotation|带注释|带细节|带图例|保留注释|with its notes and legends|with its notes
      views: with views|with its views|with their views|with the views|and its views|带视图|连同视图|including views|
        including the views|including its views|and the views|views and all|views included|keeping the views|包括视图|
        包含视图|连视图|带上视图|连同…视图
    title: { en: Contents, zh: 内容 }
  number:
    type: text
    optional: true
    words: numbered|numbered from|starting at|as|图号|图号从|编号|<number>|number|new number|图号为|新图号|改为
    title: { en: First number or pattern, zh: 起始图号或格式 }
  name: { type: text, default: '{name}', words: named|called|名为|命名为|name it|call it|叫|图名|图名叫|图名为|名字叫, title: { en: Name or pattern, zh: 名称或格式 } }
