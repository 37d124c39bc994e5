format: 1
title: { en: Set revisions on sheets, zh: 设置图纸上的修订 }
description:
  en: Adds a revision to sheets, or takes it off. One that a cloud puts on a sheet stays.
  zh: 为图纸添加或移除修订。由云线批注带到图纸上的修订不会移除。
effect: write
asks:
  - add|put|assign|apply|issue|<set>|<delete>|tick|untick|include|attach|stamp|carry|should carry|should show|
    need to show|添加|加到|加上|加|挂|勾选|勾上|取消|打上|关联|标上
    + revision|rev|修订|版次
    + sheet|图纸
idle: under|off|from|on|onto|with|上|里|都|版次|in the title block|need to show|in its title block|in their title blocks
examples:
  - add revision 2 to all sheets
  - add the For tender revision to the selected sheets
  - remove revision 2 from sheet A101
  - 给所有图纸添加修订2
  - 从所有图纸移除修订2
parameters:
  sheets: { type: elements, category: OST_Sheets, title: { en: Sheets, zh: 图纸 } }
  revision: { type: named, kind: revision, title: { en: Revision, zh: 修订 } }
  action:
    type: choice
    default: add
    options: { add: { en: Add, zh: 添加 }, remove: { en: Remove, zh: 移除 } }
    optionWords:
      add: add|添加|加到|加上|tick|勾选|勾上
      remove: remove|take off|移除|去掉|删除|<delete>|untick|delete|取消|取消勾选|删掉
    title: { en: Action, zh: 操作 }
