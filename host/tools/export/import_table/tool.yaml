format: 1
title: { en: Import a table, zh: 导入表格 }
description:
  en: Writes the edited cells of an XLSX or CSV file back to the model, and shows each changed cell and each refused one with its cause.
  zh: 把 XLSX 或 CSV 文件中编辑过的单元格写回模型，并逐一显示修改的单元格，以及被拒绝的单元格和原因。
effect: write
asks:
  - import|reimport|re-import|load|read|update|bring|导入|导回|读取|写回|更新|push|pull|pull…in|sync|apply|bring…in|
    bring…back|load…in|write…back|read…in|同步|回填|回写|载入|导进|刷新|写回去|导回去
    + excel|xlsx|csv|spreadsheet|workbook|表格|电子表格|excel表格|excel表
  - import|reimport|re-import|导入 + table|takeoff|take-off|quantities|data|back|工程量|清单|数据|回来
  - import it back|import it|reimport|导回
  - xlsx|csv|spreadsheet|excel + back|回
idle: file|table|data|takeoff|edited|back|again|it|my|changes|edits|values|parameters|model|from|into|文件|表|数据|
  工程量|模型|参数|修改|修改后|编辑后|改好|改过|从|到|回|回来|用|<file>|<folder>|<set>|push|sync|updated|i've|revit|in|
  back in|them|newer|anything newer|edit|change|modified|revised|filled|marked-up|里面|里|值|内容|更新|写回|回填|同步|
  模型里|填好|改完|even if|sent|sent back|his|her|their
examples: [import the edited spreadsheet, import it back from Excel, update the model from a CSV file, import the takeoff back, 导入 Excel 表格, 把改好的表格导回模型]
parameters:
  table: { type: table, title: { en: File, zh: 文件 } }
  newer:
    type: choice
    default: keep
    title: { en: If the model changed a value too, zh: 模型中的值也已改变时 }
    options:
      keep: { en: Keep the model's newer values, zh: 保留模型中较新的值 }
      overwrite: { en: Overwrite newer values, zh: 覆盖较新的值 }
    optionWords: { overwrite: overwrite|overwriting|覆盖|force|override|强制|以表格为准|以表为准 }
