format: 1
title: { en: Show or hide grid bubbles, zh: 显示或隐藏轴号 }
description:
  en: Sets at which ends grids and levels have their bubbles, in each view. It does not change how far they reach.
  zh: 设置各视图中轴网和标高在哪一端显示标头。不改变其范围。
effect: write
asks:
  - bubble|grid bubble|grid head|datum head|轴号|标头|轴头|轴圈
  - level|标高 + head|符号
idle: 中|<set>|show|display|turn on|switch on|put|only|at|on|end|side|显示|只|仅|在|<on>|have|should|need|那头|一端|
  那端|一侧|都|要有|打开|留|保留
examples:
  - show the grid bubbles at the top and left only
  - hide the grid bubbles in the Level 2 plan
  - show grid bubbles at both ends in all plans
  - 隐藏轴号
  - 在两端显示轴号
parameters:
  datums:
    type: elements
    category: [OST_Grids, OST_Levels]
    default: { filter: { category: OST_Grids } }
    title: { en: Grids or levels, zh: 轴网或标高 }
  views: { type: elements, category: OST_Views, default: { activeView: true }, words: in|在, title: { en: In the views, zh: 所在视图 } }
  ends:
    type: choice
    title: { en: Bubbles, zh: 标头 }
    options:
      both: { en: At both ends, zh: 两端 }
      first: { en: At the top or left, zh: 上端或左端 }
      last: { en: At the bottom or right, zh: 下端或右端 }
      none: { en: None, zh: 不显示 }
    optionWords:
      both: both ends|both sides|both|两端|两侧|each end|either end|两头|两边|双端
      first: top and left|top or left|top|left|上端|左端|左上|first end|start|start end|beginning|起点|起始端|顶部|上方|
        左侧|上侧|左边
      last: bottom and right|bottom or right|bottom|right|下端|右端|右下|last end|far end|second end|终点|末端|底部|
        下方|右侧|下侧|右边
      none: hide|turn off|switch off|隐藏|关闭|<off>|no|remove|get rid of|neither end|不显示|去掉|不要
