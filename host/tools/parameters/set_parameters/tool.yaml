format: 1
title: { en: Set a parameter, zh: 设置参数 }
description:
  en: Writes one value to a parameter of elements. For a type parameter it says how many elements the edit reaches.
  zh: 为图元的某个参数写入值。若为类型参数，会说明影响多少个图元。
effect: write
actions: [set]
examples: [set the fire rating of the selected doors to EI30, fill in the department of these rooms, make these walls 2.4 m high, 把选中房间的部门设为行政]
parameters:
  elements: { type: elements, title: { en: Elements, zh: 图元 } }
  field: { type: field, of: elements, title: { en: Parameter, zh: 参数 } }
  value: { type: value, of: field, title: { en: New value, zh: 新值 } }
