format: 1
title: { en: Find identical elements, zh: 查找重复图元 }
description:
  en: Finds elements of one type, phase and design option in the same place, within 1 mm. A row selects all of a set; the whole result is the surplus, which leaves out the oldest of each.
  zh: 查找类型、阶段和设计选项相同且位于同一位置（1 毫米以内）的图元。每行可选中整组；整个结果为多余的图元，不含每组中最早的一个。
effect: read
asks:
  - <list>|find|check|any|检查|<check>|look for|哪些|有没有|查|找
    + duplicate|duplicated|doubled|重复|doubled-up|doubled up|double|dupe|overlapping|stacked|coincident|重叠|重合
  - identical|in the same place|on top of each other|modelled twice|modeled twice|placed twice|同一位置|重复建模|
    重复放置|完全重合|doubled-up|doubled up|pasted twice|pasted…twice|placed…twice|copied…twice|modelled…twice|
    modeled…twice|drawn twice|double-placed|in the same spot|on top of one another|stacked on top of each other|
    重复构件|重复图元|重复的构件|重复的图元|建重了|放重了|画重了|建了两遍|复制重了|叠在一起
idle: duplicate|duplicated|instance|check|for|model|project|重复|实例|模型|检查|doubled up|same spot|same place|
  same position|on top of each other|<check>|identical|exact|exactly|extra|in place|accidentally|by accident|pasted|
  overlapping|stacked|sitting|i think|someone|重叠|重合|同一位置|位置|完全|相同|一样|多余|原位|建|放|建模|重复建
examples: [find duplicate elements, which columns are in the same place, find identical instances on Level 2, check the furniture for duplicates, 查找重复的图元, 哪些柱重复建模了]
parameters:
  elements: { type: elements, optional: true, title: { en: "Elements (or else the building)", zh: 图元（默认整栋建筑） } }
