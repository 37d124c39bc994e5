format: 1
title: { en: List views, zh: 列出视图 }
description:
  en: Lists views with their kind, level, scale, template and sheet, or only those on no sheet or with no template.
  zh: 列出视图的种类、标高、比例、样板和所在图纸，也可只列出未放到图纸上或没有样板的视图。
effect: read
asks:
  - view|plan|floor plan|ceiling plan|section|elevation|3d view|legend|视图|楼层平面|平面图|剖面|立面
idle: project|scale|their|项目|template|view template|which sheet|level|kind|type|using|each|is on|on|scales|set to|
  样板|视图样板|比例|各|分别|用的|还|已经|what sheet|their sheet|and sheet|哪张图纸|所在图纸|run down|land
examples:
  - list the views
  - which views are not on a sheet
  - find unplaced views
  - list the floor plans without a template
  - 列出所有视图
  - 哪些视图没有放到图纸上
parameters:
  views: { type: elements, category: OST_Views, default: { filter: { category: OST_Views } }, title: { en: Views, zh: 视图 } }
  only:
    type: choice
    optional: true
    options:
      unplaced: { en: On no sheet, zh: 未放到图纸上 }
      placed: { en: On a sheet, zh: 已放到图纸上 }
      untemplated: { en: With no template, zh: 没有样板 }
    optionWords:
      unplaced: unplaced|not placed|aren't placed|aren't on a sheet|aren't on any sheet|aren't on sheets|
        isn't on a sheet|not on a sheet|not on sheets|not on any sheet|on no sheet|not placed on a sheet|
        not placed on sheets|unused|未放置|没有放置|没有放到图纸上|未放到图纸上|不在图纸上|没放到图纸上|
        haven't been placed|not been placed|not yet placed|never placed|aren't placed on a sheet|
        aren't placed on sheets|aren't placed on any sheet|not placed on any sheet|haven't been placed on a sheet|
        haven't been placed on sheets|haven't been put on a sheet|not on a sheet yet|unsheeted|orphan|orphaned|
        没放进图纸|没放图纸|没有放进图纸|没放在图纸上|没有放在图纸上|未放入图纸|没放到图纸|没上图纸|未上图|没上图|
        没排图|未布图|没布图|没放置
      placed: placed|on a sheet|on sheets|placed on a sheet|placed on sheets|已放置|在图纸上|already on sheets|
        already placed|放到图纸上|放在图纸上|已上图|已布图
      untemplated: without a template|without a view template|without template|with no template|no template|
        no view template|没有样板|没有视图样板|don't have a template|don't have a view template|have no template|
        have no view template|missing a template|missing a view template|no template assigned|没有套样板|没套样板|
        没有套视图样板|没套视图样板|未应用样板|没有应用样板|没有应用视图样板|未指定样板|没设样板|没用样板
    title: { en: Only, zh: 仅列出 }
