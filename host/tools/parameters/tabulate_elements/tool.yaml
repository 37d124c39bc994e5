format: 1
title: { en: Tabulate, zh: 制表 }
description:
  en: A row for each element, with its id and exactly the columns that you choose, or else the first 40 parameters that have values.
  zh: 每个图元一行，包含其 ID 和所选的各列；未指定时列出前 40 个有值的参数。
effect: read
asks:
  - tabulate|table of|a table|quick table|table with|table showing|in a table|as a table|in table form|in a grid|
    one row each|one row per|a row for each|列表格|列成表|列成表格|做成表格|制成表格|用表格|列个表|列张表|列一张表|
    列个表格|列表显示|表格|做个表|做张表|拉个表|拉张表|一览表|一张表|一个表
idle: <create>|with the column|列|id|element id|parameter|parameter value|all the parameter|here|in the panel|on screen|
  just|参数|要|显示|形式|排序|排列|包含|包括|一行|as columns|with the columns|with columns|these columns|filled-in|
  filled in|这几列|只要
examples: [tabulate the doors with mark and width, a table of the rooms on Level 2 sorted by area, tabulate the windows, 把房间的名称和面积列成表格, 用表格列出二层的门]
parameters:
  elements: { type: elements, title: { en: Elements, zh: 图元 } }
  fields: { type: fields, of: elements, optional: true, words: with|showing, title: { en: Columns, zh: 列 } }
  sortBy: { type: field, of: elements, optional: true, words: sorted by|sort by|ordered by|order by|排序依据|按|按照|by, title: { en: Sort by, zh: 排序依据 } }
  order:
    type: choice
    optional: true
    title: { en: Order, zh: 顺序 }
    options:
      ascending: { en: Smallest first, zh: 从小到大 }
      descending: { en: Largest first, zh: 从大到小 }
    optionWords:
      ascending: ascending|smallest first|从小到大|升序|shortest first|lowest first|low to high
      descending: descending|largest first|从大到小|降序|biggest first|longest first|highest first|high to low
  first: { type: count, optional: true, min: 1, words: from row|starting at row|起始行, title: { en: From row, zh: 起始行 } }
  limit: { type: count, optional: true, min: 1, words: first|at most|前, title: { en: Rows, zh: 行数 } }
