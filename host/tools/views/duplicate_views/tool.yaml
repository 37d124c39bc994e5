format: 1
title: { en: Duplicate views, zh: 复制视图 }
description:
  en: >-
    Duplicates views plainly, with their detailing or as dependent views; at most 500 in all. A name may hold {name},
    {level} and {n}, and a copy whose name is in use is skipped. With no name, Revit names them.
  zh: 复制视图，可带细节复制或复制为相关视图，共最多 500 个。名称中可用 {name}、{level} 和 {n}，名称已被使用的副本会跳过。未给名称时由 Revit 命名。
effect: write
asks:
  - <copy>|duplicate|clone|dupe
    + view|this view|active view|current view|plan|floor plan|ceiling plan|section|elevation|3d view|视图|当前视图|平面|
    平面图|楼层平面|剖面|this plan|rcp|legend|三维视图|立面|天花平面
  - <create>|create + dependent view|相关视图|从属视图|dependent|dependent copy
  - dependent copy
idle: <copy>|<create>|copy|一份|出来|副本|off|give me
examples:
  - duplicate this view
  - duplicate the floor plans with detailing
  - duplicate the Level 1 plan as dependent 2 times
  - duplicate the floor plans named "{name} Fire"
  - 带细节复制当前视图
  - 复制所有楼层平面
parameters:
  views: { type: elements, category: OST_Views, default: { activeView: true }, title: { en: Views, zh: 视图 } }
  how:
    type: choice
    default: plain
    options: { plain: { en: Without detailing, zh: 不带细节 }, detailed: { en: With detailing, zh: 带细节 }, dependent: { en: As dependent, zh: 作为相关视图 } }
    optionWords:
      plain: without detailing|不带细节|plain
      detailed: with detailing|with details|with annotation|with tags|带细节|带详图|带注释|with its detailing|
        with the detailing|including annotation|keeping the annotation|keep the annotation|with dimension|带标注|
        保留注释|连同注释
      dependent: as dependent|as a dependent|dependent|dependent view|相关视图|从属视图|作为相关|dependent copy|
        as dependents|从属|相关
    title: { en: How, zh: 方式 }
  count: { type: count, min: 1, max: 50, default: 1, title: { en: Copies of each, zh: 每个的份数 } }
  name:
    type: text
    optional: true
    words: named|called|名为|命名为|as|call it|name it|name them|call them|call the copy|叫|命名|名字叫|改名为|取名
    title: { en: Name or pattern, zh: 名称或格式 }
