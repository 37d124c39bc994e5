format: 1
title: { en: Create plan views, zh: 创建平面视图 }
description:
  en: >-
    Makes a floor, ceiling or structural plan of each level, of the project's default type. With no name given, it is
    named as its level, and a level that has such a plan is skipped. A name may hold {level} and {n}; one that is in use
    is skipped.
  zh: 用项目的默认类型为每个标高创建楼层、天花板或结构平面。未给名称时以标高命名，并跳过已有此类平面的标高。名称中可用 {level} 和 {n}，已被使用的名称会跳过。
effect: write
asks:
  - <create>|create|set up|generate
    + plan|plan view|floor plan|ceiling plan|reflected ceiling plan|rcp|structural plan|平面|平面图|平面视图|楼层平面|
    楼层平面图|天花板平面|天花平面|结构平面|顶棚平面|吊顶平面|天花图
idle: new|missing|view|one|视图|any|that hasn't got one|that doesn't have one|that don't have one|without one|yet|each|
  per|缺|还没有|每层|各层|补齐|缺少的|have no|has no
examples:
  - create floor plans for all levels
  - make a ceiling plan for Level 2
  - create structural plans for every level at 1:50
  - create floor plans for all levels with the Architectural Plan template
  - 为所有标高创建楼层平面
  - 给三层创建天花板平面
parameters:
  levels: { type: elements, category: OST_Levels, default: { filter: { category: OST_Levels } }, title: { en: Levels, zh: 标高 } }
  kind:
    type: choice
    default: floor
    options: { floor: { en: Floor plan, zh: 楼层平面 }, ceiling: { en: Ceiling plan, zh: 天花板平面 }, structural: { en: Structural plan, zh: 结构平面 } }
    optionWords:
      floor: floor plan|楼层平面|楼层平面图
      ceiling: ceiling plan|reflected ceiling plan|rcp|天花板平面|天花平面
      structural: structural plan|结构平面
    title: { en: Kind, zh: 种类 }
  name: { type: text, optional: true, words: named|called|名为|命名为|call it|name it|name them|call them|叫|命名, title: { en: Name or pattern, zh: 名称或格式 } }
  template: { type: named, kind: template, optional: true, title: { en: View template, zh: 视图样板 } }
  scale: { type: count, min: 1, max: 24000, optional: true, roles: [scale], words: scale|比例, title: { en: 'Scale 1:', zh: '比例 1:' } }
