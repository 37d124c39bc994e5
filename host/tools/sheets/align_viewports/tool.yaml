format: 1
title: { en: Align viewports, zh: 对齐视口 }
description:
  en: >-
    Moves what is on sheets to where a master sheet has it. A legend or schedule follows the same one on the master, and
    a view the master's only view of its kind. Plans of one scale are lined up on the building, and other views on their
    centres.
  zh: 按样板图纸的位置移动各图纸上的内容。图例和明细表对齐同一个，视图对齐样板图纸上唯一的同类视图。比例相同的平面按建筑对齐，其他视图按中心对齐。
effect: write
asks:
  - align|line…up|match|sync|same spot|same place|same position|same location|consistent|对齐|一致|同样的位置|相同位置|
    同一位置|统一
    + viewport|viewport position|view position|sheet layout|layout|视口|视图位置|位置|placement|view placement
  - align|line…up|same spot|same place|same position|same location|对齐|同样的位置|相同位置|同一位置 + sheet|图纸
idle: position|across|位置|<view>|viewport|other|the other|rest|rest of the|remaining|all|the one|one|put|use|using|
  placement|sit|set|so they|match|其他|其它|其余|各|为准|为基准|基准|视口|调成|调整|上|跟|保持|一样
examples:
  - align the viewports on all sheets to A101
  - line up the viewports with A102
  - match the viewport positions to A101
  - 按A101对齐所有图纸的视口
  - 参照A102对齐视口
parameters:
  sheets: { type: elements, category: OST_Sheets, default: { filter: { category: OST_Sheets } }, title: { en: Sheets, zh: 图纸 } }
  master:
    type: named
    kind: sheet
    words: to|with|like|as on|master|按|按照|参照|与|对齐到|use|using|as the master|as master|as the reference|
      as reference|reference|with the one on|as in|to match|match|以|跟|和|为准|为基准|照|照着
    title: { en: Master sheet, zh: 样板图纸 }
