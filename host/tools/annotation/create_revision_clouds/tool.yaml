format: 1
title: { en: Draw revision clouds, zh: 绘制修订云线 }
description:
  en: Draws a cloud round elements in each plan or section that shows them, under a revision that is not yet issued. Clouds that would overlap become one. It takes up to 500 elements a view.
  zh: 在显示这些图元的各平面或剖面中为其绘制云线，归入尚未发布的修订。会重叠的云线合并为一个。每个视图最多 500 个图元。
effect: write
creates: OST_RevisionClouds
asks:
  - cloud|rev cloud|revision cloud|圈出|圈起来|圈一下|云线|修订云线|云线批注
  - bubble|circle|圈 + revision|rev|修订
idle: 中|round|around|给|为|周围|<create>|draw|put|mark|changed|as changed|change|画|归到|归|属于|关联|标出|标注|标记|
  用|范围|修改
examples:
  - cloud the selection under revision For tender
  - draw revision clouds around the doors on Level 1 for revision 2
  - add a revision cloud around the selected elements
  - 给选中的图元添加修订云线
  - 给一层的门绘制云线
parameters:
  elements: { type: elements, title: { en: Elements, zh: 图元 } }
  revision: { type: named, kind: revision, words: under|for|归入|on|against|归到|属于|delta, title: { en: Revision, zh: 修订 } }
  views: { type: elements, category: OST_Views, default: { activeView: true }, words: in|在, title: { en: In the views, zh: 所在视图 } }
  margin: { type: length, default: 3 mm, min: 1 mm, max: 100 mm, words: margin|边距|offset|clearance|外扩|留, title: { en: Margin on paper, zh: 纸面边距 } }
