format: 1
title: { en: List warnings, zh: 列出警告 }
description:
  en: Revit's standing warnings by kind, the commonest first, or one by one; each row selects its elements.
  zh: 按种类（多者在前）或逐条列出 Revit 现有的警告，每行可选中相关图元。
effect: read
asks:
  - warning|警告|告警
idle: revit|model|project|review|check|open|by kind|by type|grouped|about|involving|have|has|模型|项目|检查|查看|按种类|
  按类型|分|分类|分组|<check>|most common|commonest|top|worst|outstanding|unresolved|current|error|message|involved|
  related to|affecting|summary|breakdown|group|sorted|count|us|最多|最常见|有关|相关|涉及|汇总|统计|条|信息|列表|未解决|
  跟|与|involve|offender|worst offender|here
examples: [list the warnings, what warnings does the model have, show the warnings on Level 2, show the warnings one by one, 列出模型中的警告, 墙有哪些警告]
parameters:
  elements: { type: elements, optional: true, title: { en: Only about, zh: 仅涉及 } }
  rows:
    type: choice
    default: kinds
    title: { en: Rows, zh: 行 }
    options:
      kinds: { en: One for each kind, zh: 每种一行 }
      each: { en: One for each warning, zh: 每条一行 }
    optionWords:
      each: one by one|individually|in detail|逐条|one at a time|each one|one per row|itemised|itemized|一条一条|逐个|
        明细
