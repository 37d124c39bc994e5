format: 1
title: { en: Audit the model, zh: 审查模型 }
description:
  en: Checks warnings, names, room enclosure, clashes of services, imports, in-place families, unplaced views, groups and unused content. Each finding is a row, and so is each check that passed or was not made.
  zh: 检查警告、命名、房间闭合、管线碰撞、导入、内建族、未放置的视图、组和未使用的内容。每个问题一行；通过或未做的检查也各占一行。
effect: read
asks:
  - <check>|health|healthy|clean|messy|quality|shape|state|condition|健康|质量|问题
    + model|project|file|this model|this project|this file|模型|项目|文件
  - audit|health check|model health|health report|health score|qa check|qa|qc|qa/qc|model check|model review|
    sanity check the model|模型审查|模型体检|健康检查|模型健康|健康度|健康状况|审计|体检|质检
idle: run|do|give|make|model|project|whole|entire|full|file|report|this|模型|项目|整个|做|进行|报告|一次|general|
  overall|quick|<check>|complete|thorough|summary|problem|issue|wrong|in good|how|bad|what kind of|全面|整体|总体|完整|
  总结|问题|状况|质量|一遍|健康|有什么|交模前|交付前|提交前|before issue|before handover|before we issue|做个|pass|
  passes|fail|fails|what doesn't|毛病|to send|to issue
examples: [audit the model, give me a model health report, how healthy is the model, 审查模型, 给模型做一次体检]
