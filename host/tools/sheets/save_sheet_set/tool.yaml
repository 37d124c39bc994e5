format: 1
title: { en: Save sheet set, zh: 保存图纸集 }
description:
  en: Stores sheets as a named set for printing and export, or only those that carry a revision. A set of that name is replaced.
  zh: 把图纸保存为用于打印和导出的图纸集，也可只取带某个修订的图纸。同名的图纸集会被替换。
effect: write
asks:
  - <create>|create|save|store|保存|存为|保存为|存|存成|建|update
    + sheet set|print set|publish set|view set|图纸集|打印集|printing set|plot set|set for printing|drawing set|
    issue set|打印图纸集|出图集|发布集
  - save|store + sheet + set
idle: as|carrying|set|with|containing|of|just|only|for printing|everything|carry|that have|that carry|with revision|
  them|包含|包括|含|带|一个|打印|里面|放
examples:
  - save all sheets as a print set called Tender
  - create a sheet set named Planning from the sheets with revision 1
  - save a print set called Full Issue
  - 把所有图纸保存为图纸集，名为招标
  - 创建打印集“施工图”
parameters:
  sheets: { type: elements, category: OST_Sheets, default: { filter: { category: OST_Sheets } }, title: { en: Sheets, zh: 图纸 } }
  name: { type: text, words: called|named|名为|命名为|名称|as|name it|call it|叫|名字叫|命名|取名|叫做, title: { en: Name, zh: 名称 } }
  revision: { type: named, kind: revision, optional: true, title: { en: Only with revision, zh: 仅含此修订 } }
