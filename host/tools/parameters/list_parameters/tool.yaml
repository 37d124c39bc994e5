format: 1
title: { en: List parameters, zh: 列出参数 }
description:
  en: The parameters of a category, with their data type, how many elements fill each, and its distinct values.
  zh: 某个类别的参数，及其数据类型、填写率和不同取值。
effect: read
actions: [list]
examples: [which parameters do rooms have, show the fields of doors, 墙有哪些参数]
parameters:
  category: { type: category, title: { en: Category, zh: 类别 } }
