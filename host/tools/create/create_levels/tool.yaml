format: 1
title: { en: Create a level, zh: 创建标高 }
description:
  en: A level at an elevation.
  zh: 在指定高程创建标高。
effect: write
actions: [create]
creates: [OST_Levels]
examples: [new storey at 12 m, insert a mezzanine level, 加一个标高]
parameters:
  elevation: { type: length, usual: [-200 m, 1000 m], roles: [elevation, height], title: { en: Elevation, zh: 高程 } }
  name: { type: text, optional: true, roles: [name], title: { en: Name, zh: 名称 } }
