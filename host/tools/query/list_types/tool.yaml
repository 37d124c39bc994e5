format: 1
title: { en: List types, zh: 列出类型 }
description:
  en: The families and types of a category, with how many of each are placed.
  zh: 某个类别的族和类型，以及各自的实例数量。
effect: read
actions: [list, count]
examples: [which wall types can I use, list the kinds of door, unused window types, 有哪些墙类型]
parameters:
  category: { type: category, optional: true, title: { en: Category, zh: 类别 } }
  usage:
    type: choice
    optional: true
    title: { en: Only, zh: 仅 }
    options:
      used: { en: In use, zh: 已使用 }
      unused: { en: Unused, zh: 未使用 }
