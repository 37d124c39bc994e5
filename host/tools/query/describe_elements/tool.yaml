format: 1
title: { en: Describe elements, zh: 查看属性 }
description:
  en: The identity, location, and instance and type parameters of elements.
  zh: 图元的标识、位置、实例参数和类型参数。
effect: read
actions: [describe]
examples: [tell me about the selected wall, show the properties of this door, what is this, 查看选中图元的属性]
parameters:
  elements: { type: elements, title: { en: Elements, zh: 图元 } }
