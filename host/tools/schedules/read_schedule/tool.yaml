format: 1
title: { en: Read a schedule, zh: 查看明细表 }
description:
  en: Gives a schedule's rows as it displays them, up to 5,000 lines, or its fields, filters and sorting. With none named, it lists the schedules.
  zh: 按显示内容给出明细表的行（最多 5,000 行），或其字段、过滤和排序。未指定明细表时，列出所有明细表。
effect: read
asks:
  - schedule|this schedule|明细表|当前明细表
idle: 中|read|content|row|in|say|读取|查看|内容|filtered|sorted|grouped|print|dump|display|here|chat|in chat|line|data|
  look like|how|used|use|defined|existing|project|读|读一下|读出|数据|用了|怎么|是怎么|行|条|项目|现有|已有
examples:
  - show the Door Schedule
  - list the schedules
  - what is in the Room Schedule
  - show the definition of the Door Schedule
  - 列出所有明细表
  - 查看 Door Schedule 的内容
parameters:
  schedule: { type: named, kind: schedule, optional: true, title: { en: Schedule, zh: 明细表 } }
  part:
    type: choice
    default: rows
    title: { en: Show, zh: 显示 }
    options: { rows: { en: Its rows, zh: 各行 }, definition: { en: Its definition, zh: 定义 } }
    optionWords:
      definition: definition|setting|set up|filter|sorting|column|定义|设置|filtered|sorted|grouped|field|configured|
        defined|字段|过滤|筛选|排序|分组|哪些列|配置|过滤条件
