format: 1
title: { en: Create a schedule, zh: 创建明细表 }
description:
  en: Makes a schedule of a category, a material takeoff or a sheet list, with fields, a filter, sorting, groups and totals. With no fields named, it shows the mark or number, the type or name, the level and the size.
  zh: 创建类别明细表、材质提取或图纸列表，可设置字段、过滤、排序、分组和总计。未指定字段时，显示标记或编号、类型或名称、标高和尺寸。
effect: write
creates: OST_Schedules
asks:
  - <create>|start|build + schedule|明细表|门窗表|统计表
  - <create>|start|build + sheet list|drawing list|sheet index|drawing index|drawing register|图纸列表|图纸目录
  - <create>|start|build + material takeoff schedule|material takeoff|材质提取明细表|材质提取
idle: column|field|and|with|排序|字段|计算|包括|show|showing|just|count|quantity|qty|sorted|显示|要|数量|个数|列|并|
  只要|一张
examples:
  - create a window schedule
  - make a door schedule with mark, width and fire rating
  - create a room schedule grouped by level with totals
  - create a sheet list
  - 创建窗明细表
  - 新建房间明细表，按标高分组
parameters:
  kind:
    type: choice
    default: elements
    title: { en: Kind, zh: 种类 }
    options:
      elements: { en: Schedule, zh: 明细表 }
      materials: { en: Material takeoff, zh: 材质提取 }
      sheets: { en: Sheet list, zh: 图纸列表 }
    optionWords:
      materials: material takeoff schedule|material takeoff|材质提取明细表|材质提取
      sheets: sheet list|drawing list|sheet index|drawing register|图纸列表|图纸目录|drawing index
  category: { type: category, optional: true, title: { en: Category, zh: 类别 } }
  name: { type: text, optional: true, words: named|called|名为|命名为|call it|name it|titled|叫|命名|名字叫|取名, title: { en: Name, zh: 名称 } }
  fields:
    type: fields
    of: category
    optional: true
    words: with|showing|listing|包含|显示|columns|including|fields|字段|字段要|字段有|包括|带|列出
    title: { en: Fields, zh: 字段 }
  otherFields: { type: text, optional: true, words: other fields|其他字段, title: { en: Other fields, zh: 其他字段 } }
  sortBy: { type: field, of: category, optional: true, words: sorted by|sort by|ordered by|order by|by|按|按照, title: { en: Sort by, zh: 排序依据 } }
  order:
    type: choice
    optional: true
    title: { en: Order, zh: 顺序 }
    options: { ascending: { en: Smallest first, zh: 从小到大 }, descending: { en: Largest first, zh: 从大到小 } }
    optionWords:
      ascending: ascending|smallest first|升序|从小到大
      descending: descending|largest first|降序|从大到小|biggest first|highest first
  headers:
    type: choice
    optional: true
    title: { en: Headers, zh: 页眉 }
    options: { each: { en: One for each value that it is sorted by, zh: 每个排序值一个 } }
    optionWords: { each: group|with headers|分组 }
  groupBy: { type: field, of: category, optional: true, words: grouped by|group by|分组依据, title: { en: Group by, zh: 分组依据 } }
  level: { type: level, optional: true, words: only|filtered to|仅|只显示|just for|for|just, title: { en: Only on the level, zh: 仅限标高 } }
  filterBy: { type: field, of: category, optional: true, words: filtered by|filter by|筛选|过滤|where|whose, title: { en: Filter by, zh: 过滤依据 } }
  test:
    type: choice
    optional: true
    title: { en: Test, zh: 条件 }
    options:
      equals: { en: equals, zh: 等于 }
      differs: { en: does not equal, zh: 不等于 }
      over: { en: is greater than, zh: 大于 }
      under: { en: is less than, zh: 小于 }
      atLeast: { en: is at least, zh: 不小于 }
      atMost: { en: is at most, zh: 不大于 }
      contains: { en: contains, zh: 包含 }
      begins: { en: begins with, zh: 开头是 }
      filled: { en: has a value, zh: 有值 }
      empty: { en: has no value, zh: 没有值 }
    roles: [test]
  value: { type: value, of: filterBy, optional: true, title: { en: Value, zh: 值 } }
  rows:
    type: choice
    optional: true
    title: { en: Rows, zh: 行 }
    options: { each: { en: One for each element, zh: 逐项列举每个实例 }, merged: { en: Like elements together, zh: 合并相同项 } }
    optionWords:
      each: itemized|itemised|every instance|逐项列举
      merged: not itemized|not itemised|summary|merged|with counts|合并相同项|不逐项列举
  totals:
    type: choice
    optional: true
    title: { en: Totals, zh: 总计 }
    options: { shown: { en: With totals, zh: 显示总计 }, hidden: { en: No totals, zh: 不显示总计 } }
    optionWords: { shown: total|grand total|subtotal|总计|合计|总数, hidden: no total|without total|不要总计|不显示总计 }
