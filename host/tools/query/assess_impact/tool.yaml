format: 1
title: { en: What a change would affect, zh: 评估修改的影响 }
description:
  en: Says what deleting, moving or changing elements would affect, from hosted and joined elements to rooms, tags, views and sheets. It changes nothing.
  zh: 列出删除、移动或修改图元会影响的内容，包括附着和连接的图元、房间、标记、视图和图纸。不会修改模型。
effect: read
asks:
  - affect|affected|affecting|impact|impacted|knock-on|consequence|side effect|what would happen|what happens|
    what will happen|what if|what would break|what breaks|影响|波及|会怎样|会怎么样|后果|effect|ripple|implication|
    fallout|what would i lose|what do i lose|what will i lose|what else goes|what else would go|what goes with|
    what would go with|is it safe to|anything break|break anything|连带|牵连|牵涉|牵扯|连累|会怎么|会发生什么|
    would touch|would that touch|what would we lose|what do we lose
idle: if|if i|if we|when|by|would|will|be|were to|assess|check|analysis|what else|which element|which sheet|which view|
  which schedule|which room|which tag|any sheet|any view|any schedule|哪些图纸|哪些视图|哪些房间|如果|要是|假如|若|的话|
  会|受到|受|到|有什么|有哪些|哪些图元|评估|分析|后|before|before i|effect|were|was|thinking of|thinking about|want|
  wants|client wants|considering|planning to|plan to|i'm|else|anything|things|go|would it|get|gets|break|it|depend|
  先别动|先别删|先别改|先不要动|东西|地方|哪些|想知道|一下|之前|前|多大|什么|范围|掉|don't do it yet|don't do it|
  don't change anything|commit|touch
examples:
  - what would be affected if I delete D101
  - what would be affected if I move the walls on Level 2
  - what happens if I change the type of the selection
  - what would be affected if I move the sofa 2 m east
  - which sheets are affected if I change the type of D101 to 900 x 2100mm
  - impact of removing grid 2
  - 如果删除 D101 会影响什么
  - 移动二层的墙会有什么影响
  - 更换选中图元的类型会影响哪些图元
parameters:
  elements: { type: elements, title: { en: Elements, zh: 图元 } }
  change:
    type: choice
    title: { en: If they were, zh: 修改方式 }
    options:
      delete: { en: Deleted, zh: 删除 }
      move: { en: Moved, zh: 移动 }
      type: { en: Given another type or size, zh: 更换类型或尺寸 }
    optionWords:
      delete: delete|deleted|deleting|deletion|remove|removed|removing|removal|erase|get rid of|demolish|删除|删掉|删|
        去掉|移除|拆除|拆掉|lose|losing|drop|dropping|scrap|take out
      move: move|moved|moving|shift|shifted|shifting|relocate|relocating|rotate|rotating|raise|raising|lower|lowering|
        移动|挪动|挪|平移|旋转|抬高|降低|移
      type: change the type|changed the type|changing the type|change type|type change|change|changed|changing|swap|
        swapped|swapping|replace|replaced|replacing|retype|resize|resizing|modify|modifying|更换|替换|修改|更改|改变|改|
        换|类型|switch|switched|switching|换成|改成|换为|改为
  newType: { type: type, of: elements, optional: true, words: to|with|for|为|成, title: { en: The new type, zh: 新类型 } }
  offset: { type: offset, optional: true, title: { en: Moved by, zh: 移动量 } }
  depth: { type: count, min: 1, max: 4, default: 2, words: depth|深度, title: { en: Steps to follow, zh: 追踪深度 } }
