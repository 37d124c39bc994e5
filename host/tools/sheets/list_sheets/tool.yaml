format: 1
title: { en: List sheets, zh: 列出图纸 }
description:
  en: Lists sheets by number, with their views, title block and current revision.
  zh: 按图号列出图纸及其视图、标题栏和当前修订。
effect: read
asks:
  - sheet|drawing register|drawing list|sheet index|图纸|图纸目录|sheet list|drawing set|图纸列表|图纸清单
idle: with their views|and their views|views on|revision|current revision|title block|their|project|修订|标题栏|项目|
  view|what's on|which views|what views|views are on|placed on|rev|latest revision|current rev|latest rev|set|
  in the set|number|name|each|using|at|版次|版本|当前|视图|哪些视图|放了|图号|图名|图框|用的|各|分别|是什么|上|drawing
examples: [list the sheets, show the drawing register, which sheets are empty, 列出所有图纸, 有哪些空图纸]
parameters:
  sheets: { type: elements, category: OST_Sheets, default: { filter: { category: OST_Sheets } }, title: { en: Sheets, zh: 图纸 } }
  only:
    type: choice
    optional: true
    options: { empty: { en: Empty sheets, zh: 空图纸 }, placeholder: { en: Placeholder sheets, zh: 占位符图纸 } }
    optionWords:
      empty: empty|blank|with no views|without views|空|空的|空白|没有视图|nothing on them|with nothing on them|
        have no views|no views|没放视图|没有放视图|还没放视图|空图纸
      placeholder: placeholder|占位|占位符
    title: { en: Only, zh: 仅列出 }
