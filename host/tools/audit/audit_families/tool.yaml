format: 1
title: { en: Audit families, zh: 检查族 }
description:
  en: Finds families that are modelled in place, unused, or named like a second copy of another, such as Desk1 beside Desk.
  zh: 查找内建族、未使用的族，以及名称像另一个族的副本（如 Desk 与 Desk1）的族。
effect: read
asks:
  - <check>|cleanup report|health + family|族
  - in-place|in place family|modelled in place|modeled in place|modelled…in place|modeled…in place|built in place|
    内建族|内建模型|内建
  - duplicate|duplicated|near-duplicate|similar|loaded twice|doubled up|重复|相似|相近|重名|重复载入 + family|族
idle: family|model|project|loaded|any|族|模型|项目|<check>|<unused>|duplicate|look like|loaded twice|near|were|
  instead of|重复|载入|几乎一样|问题|做|做个|modelling|modeling|loading|the same one twice|库|族库
examples: [audit the families, are there in-place families, find duplicate families, 检查模型中的族, 有哪些内建族]
