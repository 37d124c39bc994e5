format: 1
title: { en: Tag elements, zh: 给图元加标签 }
description:
  en: Tags rooms and other elements in each plan or section that shows them, with their category's default tag, up to 20,000 at a time. What has a tag in a view is left as it is there.
  zh: 在显示这些图元的各平面或剖面中，用其类别的默认标记族给房间和其他图元加标签，一次最多 20,000 个。视图中已有标签的图元保持不变。
effect: write
asks:
  - 加上|加|打上|打|放置|添加|补上|补 + 标记 + 平面|视图|当前视图|引线|带引线|自动
  - tag|annotate|label|auto-tag|打标签|加标签|打上标签|加上标签|标注|打标记|打上标记|打个标记|全部标记|标记所有|
    标记全部|标记一下|标记当前视图|批量标记
  - <create> + tag|label|标签
  - tag all|tag everything + not tagged|untagged
  - 加标记|加上标记|添加标记 + 全部|所有|都
idle: 中|untagged|not tagged|not yet tagged|missing|put|on|给|为|还没有标签|all not tagged|that aren't tagged|
  aren't tagged|haven't got one|don't have one|without one|remaining|still|yet|category|by category|标记|未标记|没标的|
  还没标|补|补上|按类别
examples:
  - tag the rooms in the Level 2 plan
  - tag all doors in this view
  - tag the rooms in all plans
  - add tags to the windows with leaders
  - 给房间打标签
  - 给当前视图中的门加标签
parameters:
  elements: { type: elements, title: { en: Elements, zh: 图元 } }
  views: { type: elements, category: OST_Views, default: { activeView: true }, words: in|在, title: { en: In the views, zh: 所在视图 } }
  leader:
    type: choice
    default: none
    title: { en: Leaders, zh: 引线 }
    options: { none: { en: No leaders, zh: 不带引线 }, drawn: { en: Leaders on all but rooms, zh: 除房间外都带引线 } }
    optionWords:
      none: no leader|without leader|不带引线|without a leader|leaders off|无引线|不要引线|不加引线
      drawn: leader|with leader|with a leader|带引线|leaders on|引线|加引线|有引线
