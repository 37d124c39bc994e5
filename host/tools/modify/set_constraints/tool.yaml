format: 1
title: { en: Set constraints, zh: 设置约束 }
description:
  en: Sets the base and top levels and offsets of walls and columns. What is not given stays, but a top that is given a level loses its offset.
  zh: 设置墙和柱的底部、顶部标高及偏移。未给出的保持不变；但给出顶部标高时，原顶部偏移归零。
effect: write
asks:
  - constrain|tie
  - 约束 + 到
  - <set>|set + constraint|top constraint|base constraint|约束|顶部约束|底部约束
  - extend|take|run|延伸|raise|bring|go|stretch|attach|升|拉|伸|通|砌 + up to|到
  - run|go|span|stretch|extend + from + to|up to
  - top|base|bottom|顶|顶部|底部|顶标高|底标高 + to|at|到|至|改到|改为|设为|改成 + wall|column|墙|柱|柱子|结构柱
  - 顶部约束|底部约束|顶到 + 到|至|设为|改为|改成|改到
  - stop at|start at|end at|top out at + wall|column
idle: constraint|their|约束|<set>|level|should|make|go|run|extend|标高
examples: [constrain the walls on Level 1 up to Level 2, set the top constraint of the walls on Level 2 to Level 3 with top offset -250 mm, extend the columns on Level 1 up to Level 3, 把一层的墙约束到二层, 把一层的柱延伸到三层]
parameters:
  elements: { type: elements, category: [OST_Walls, OST_StructuralColumns, OST_Columns], title: { en: Walls or columns, zh: 墙或柱 } }
  bottom:
    type: level
    optional: true
    words: base constraint|base level|base|down to|底部约束|底部标高|from|bottom|底标高|底部|底|从|start at|底部设在|
      底部在
    title: { en: Base level, zh: 底部标高 }
  top:
    type: level
    optional: true
    words: top constraint|top level|top|up to|to|顶部约束|顶部标高|到|设为|顶标高|顶部|顶|顶到|至|at|stop at|end at|
      top out at
    title: { en: Top level, zh: 顶部标高 }
  baseOffset: { type: length, optional: true, words: base offset|with base offset|底部偏移|底偏移, title: { en: Base offset, zh: 底部偏移 } }
  topOffset: { type: length, optional: true, words: top offset|with top offset|顶部偏移|plus|minus offset|offset|顶偏移|偏移, title: { en: Top offset, zh: 顶部偏移 } }
