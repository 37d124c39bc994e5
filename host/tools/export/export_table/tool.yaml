format: 1
title: { en: Export a table, zh: 导出表格 }
description:
  en: Writes elements, a takeoff in groups, a schedule or the last answer to XLSX or CSV, with each row's element ids, so that it can be edited and imported.
  zh: 把图元、分组工程量、明细表或上一个结果写入 XLSX 或 CSV。每行带有图元 ID，编辑后可再导入。
effect: file
asks:
  - export|save|write|send|dump|put|download|导出|输出|保存|存|另存|<export>|need|want
    + excel|xlsx|xls|csv|spreadsheet|workbook|表格|电子表格|excel表格|excel表
  - export|导出 + table|takeoff|take-off|take off|quantities|list|data|工程量|清单|数据
  - export|导出
  - xlsx|csv|spreadsheet + of
idle: file|table|list|data|takeoff|take-off|take off|quantities|quantity|answer|result|out|format|文件|表|清单|数据|
  工程量|结果|成|为|到|格式|<export>|edit|offline|editing|to edit|i can edit|copy|sheet|一份|明细表|schedule|列表|信息
examples: [export the doors to Excel, export a takeoff of the walls by level and type to Excel, export the rooms on Level 2 with area and department as CSV, export the Door Schedule, save the windows to a spreadsheet, 把门导出到 Excel, 按楼层和类型导出墙的工程量]
parameters:
  elements: { type: elements, title: { en: Elements, zh: 图元 } }
  fields: { type: fields, of: elements, optional: true, words: with|showing|including|columns|包含|带, title: { en: Columns, zh: 列 } }
  groupBy: { type: fields, of: elements, optional: true, roles: [group], words: by|per|grouped by|for each|按, title: { en: Group by, zh: 分组 } }
  format:
    type: choice
    default: xlsx
    title: { en: Format, zh: 格式 }
    options: { xlsx: XLSX, csv: CSV }
    optionWords: { xlsx: excel|xlsx|xls|workbook|excel表格|excel表, csv: csv }
  name: { type: text, optional: true, words: named|called|file name|命名为|名为|文件名|<file>|name it|call it|叫|命名, title: { en: File name, zh: 文件名 } }
  folder: { type: text, optional: true, words: folder|directory|文件夹|<folder>, title: { en: Folder, zh: 文件夹 } }
