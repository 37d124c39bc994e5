format: 1
title: { en: Change type, zh: 更换类型 }
description:
  en: Gives elements another type of their category.
  zh: 将图元更换为同类别的另一种类型。
effect: write
actions: [set, swap]
examples: [replace these doors with another type, 把选中的窗换成另一种类型]
parameters:
  elements: { type: elements, title: { en: Elements, zh: 图元 } }
  type: { type: type, of: elements, title: { en: New type, zh: 新类型 } }
