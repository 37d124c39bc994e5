format: 1
title: { en: Change a parameter by an amount, zh: 按增量调整参数 }
description:
  en: Adds an amount to each element's present value of a parameter, or takes it away. For a type parameter it says how many elements the edit reaches.
  zh: 在每个图元的参数现值上增加或减少一个量。若为类型参数，会说明影响多少个图元。
effect: write
actions: [increase]
examples: [increase the sill height of these windows by 100 mm, 把选中的墙加高200毫米]
parameters:
  elements: { type: elements, title: { en: Elements, zh: 图元 } }
  field: { type: field, of: elements, title: { en: Parameter, zh: 参数 } }
  amount: { type: value, of: field, roles: [amount], title: { en: Change by, zh: 增量 } }
