format: 1
title: { en: List schedulable fields, zh: 列出可用于明细表的字段 }
description:
  en: Lists the fields that a schedule of a category can show.
  zh: 列出某类别的明细表可以显示的字段。
effect: read
asks:
  - field|parameter|字段 + in a schedule|on a schedule|to a schedule
  - schedulable|available field|可用字段|可用的字段
  - field|字段 + schedule|scheduled|明细表
  - field|parameter|column|property|字段|参数|列
    + can|could|available|able to|可以|能|可选|可用
    + schedule|scheduled|scheduling|明细表
  - available|can + schedule + what|which
  - schedule + able to show|can show|could show|can…show|could…show
idle: field|parameter|schedule|available|can|could|use|offer|be|for|字段|明细表|可以|能|用|有|put|add|go|添加|放|column|
  option|choose|pick|include|show|if|scheduled|scheduling|possible|what|选|选择|可选|加|做|列|的话|用来|显示|参数|pull|
  pull into|on offer
examples:
  - list the schedulable fields for doors
  - which fields can a wall schedule show
  - available fields for rooms
  - 窗明细表有哪些可用字段
  - 列出房间的可用字段
parameters:
  category: { type: category, title: { en: Category, zh: 类别 } }
