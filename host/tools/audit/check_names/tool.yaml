format: 1
title: { en: Check names, zh: 检查命名 }
description:
  en: Finds names with stray spaces, left as a copy, never given, or written otherwise elsewhere, and those that break a given case, prefix or pattern (# a digit, @ a letter, * anything), with a correction where there is one. With nothing named it checks levels, grids, rooms, views, sheets and types.
  zh: 查找含多余空格、仍为副本名、未命名或与别处写法不一致的名称，以及不符合指定大小写、前缀或格式（# 数字，@ 字母，* 任意）的名称，并尽量给出建议。未指定时检查标高、轴网、房间、视图、图纸和类型。
effect: read
asks:
  - <check> + name|naming|named|名称|命名|名字|图名
  - naming convention|naming standard|naming rule|naming issue|naming problem|badly named|misnamed|bad name|
    inconsistent name|default name|命名规范|命名规则|命名不规范|命名不统一|命名标准|命名问题|命名格式|sloppy naming|
    messy naming|poor naming
  - name|naming|named|名称|命名|名字
    + consistent|consistently|inconsistent|inconsistency|inconsistently|follow|conform|comply|break|stray space|
    extra space|trailing space|符合|不符合|规范|不规范|统一|不统一|一致|不一致|多余空格|多余的空格
  - are|which|any|哪些|是否|是不是
    + name|名称|图名
    + uppercase|upper case|all caps|lowercase|lower case|title case|大写|小写
idle: name|naming|check|against|follow|break|that|for|model|project|名称|命名|检查|符合|不符合|是否|模型|etc|suggest|
  propose|correction|suggest correction|fix|<check>|don't|doesn't|aren't|isn't|not|should|must|all|standard|convention|
  rule|our|office|match|copy|copy of|left as|typo|副本|写法|统不统一|规则|标准|格式|不是|没有|带|要求|是不是|都|开头|做|
  “副本”
examples: [check the names, check the naming of the rooms, check the level names against the pattern "L##*", check that the room names are uppercase, 检查命名, 检查房间名称]
parameters:
  elements: { type: elements, optional: true, title: { en: Elements, zh: 图元 } }
  pattern: { type: text, optional: true, words: pattern|format|格式|<pattern>|follow|match|符合|不符合, title: { en: Pattern, zh: 格式 } }
  prefix:
    type: text
    optional: true
    words: prefix|前缀|start with|starts with|begin with|starting with|beginning with|以|don't start with|
      doesn't start with|do not start with|don't begin with|not starting with|不以|不是以
    title: { en: Prefix, zh: 前缀 }
  style:
    type: choice
    optional: true
    title: { en: Case, zh: 大小写 }
    options:
      upper: { en: UPPER CASE, zh: 大写 }
      lower: { en: lower case, zh: 小写 }
      title: { en: Title Case, zh: 首字母大写 }
    optionWords: { upper: uppercase|upper case|all caps|大写, lower: lowercase|lower case|小写, title: title case|首字母大写 }
