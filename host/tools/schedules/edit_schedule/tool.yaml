format: 1
title: { en: Edit a schedule, zh: 编辑明细表 }
description:
  en: Adds or removes a schedule's fields, and changes a heading, its filters, sorting, groups and totals. A removed field that still sorts or filters the schedule is hidden.
  zh: 添加或移除明细表的字段，修改列标题、过滤、排序、分组和总计。被移除但仍用于排序或过滤的字段会被隐藏。
effect: write
asks:
  - total|grand total|总计 + schedule|this schedule|明细表|当前明细表 + add|show|添加|显示
  - add|include|添加|增加|加上|insert|put|加|加入|补上|加到 + schedule|this schedule|明细表|当前明细表
  - remove|drop|移除|去掉|<delete>|hide|删除|删掉|隐藏 + schedule|this schedule|明细表|当前明细表
  - sort|order|group|filter|排序|分组|过滤|筛选|sorted|grouped|filtered|only show|show only|only list|limit|itemize|
    itemise|只显示|只保留|只列|合并
    + schedule|this schedule|明细表|当前明细表
  - edit|clear|编辑|清除|清掉|清空|取消|reset + schedule|this schedule|明细表|当前明细表
  - heading|column heading|列标题|header|rename|列名|表头|标题 + schedule|this schedule|明细表|当前明细表
idle: column|field|from|<set>|字段|列|从|给|should|show|count|it|them|first|里|中|一列|条件|改成|改为|显示|并
examples:
  - add Comments to the Door Schedule
  - remove Department from the Room Schedule
  - sort the Room Schedule by area descending
  - group the Room Schedule by department
  - 给 Door Schedule 添加注释
  - 从 Room Schedule 移除部门
parameters:
  schedule: { type: named, kind: schedule, default: { activeView: true }, title: { en: Schedule, zh: 明细表 } }
  add: { type: fields, optional: true, words: add|include|添加|增加|加上|insert|put|加|加入|补上, title: { en: Add fields, zh: 添加字段 } }
  otherFields: { type: text, optional: true, words: other fields|其他字段, title: { en: Other fields, zh: 其他字段 } }
  remove:
    type: fields
    optional: true
    words: remove|drop|移除|去掉|delete|take…off|take…out|get rid of|hide|删除|删掉|删|隐藏
    title: { en: Remove fields, zh: 移除字段 }
  column:
    type: field
    optional: true
    words: heading of|heading for|列标题|heading|header|rename|column heading|列名|表头|标题
    title: { en: Column to retitle, zh: 要改标题的列 }
  heading:
    type: text
    optional: true
    words: headed|to read|heading…to|header…to|rename…to|标题…改为|标题…改成|列名…改为|列名…改成|列名…改叫|表头…改为|
      表头…改成
    title: { en: New heading, zh: 新标题 }
  clear:
    type: choice
    optional: true
    title: { en: First clear, zh: 先清除 }
    options: { filters: { en: Its filters, zh: 过滤条件 }, sorting: { en: Its sorting and groups, zh: 排序和分组 } }
    optionWords:
      filters: clear the filter|clear filter|清除过滤|remove the filter|remove filter|remove all filter|
        clear all filter|clear…filter|reset…filter|过滤条件…清掉|过滤…清掉|过滤…去掉|过滤…清除|清除…过滤|取消…过滤|
        去掉…过滤|清空…过滤|清除…筛选|取消…筛选
      sorting: clear the sorting|clear sorting|清除排序|remove the sorting|clear…sorting|取消排序|取消…排序
  sortBy: { type: field, optional: true, words: sorted by|sort by|ordered by|order by|by|按|按照, title: { en: Sort by, zh: 排序依据 } }
  order:
    type: choice
    optional: true
    title: { en: Order, zh: 顺序 }
    options: { ascending: { en: Smallest first, zh: 从小到大 }, descending: { en: Largest first, zh: 从大到小 } }
    optionWords:
      ascending: ascending|smallest first|升序|从小到大
      descending: descending|largest first|biggest first|highest first|降序|从大到小
  headers:
    type: choice
    optional: true
    title: { en: Headers, zh: 页眉 }
    options: { each: { en: One for each value that it is sorted by, zh: 每个排序值一个 } }
    optionWords: { each: group|with headers|分组 }
  groupBy: { type: field, optional: true, words: grouped by|group by|分组依据, title: { en: Group by, zh: 分组依据 } }
  level: { type: level, optional: true, words: only|filtered to|仅|只显示|only show|show only|only list|只保留|只列, title: { en: Only on the level, zh: 仅限标高 } }
  filterBy: { type: field, optional: true, words: filtered by|filter by|筛选|过滤|where|whose, title: { en: Filter by, zh: 过滤依据 } }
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
    optionWords: { shown: total|grand total|subtotal|总计|合计, hidden: no total|without total|不要总计|不显示总计 }
