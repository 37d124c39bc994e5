format: 1
title: { en: Edit text values, zh: 批量修改文字参数 }
description:
  en: Finds and replaces text in names or in a text parameter, in any case of letters; trims it, changes its case, or adds a prefix or suffix that it lacks. Empty values stay empty.
  zh: 在名称或文字参数中查找并替换（不区分大小写），去除多余空格，转换大小写，或添加尚未带有的前缀、后缀。空值保持为空。
effect: write
asks:
  - uppercase|upper case|upper-case|all caps|capitals|capital letters|lowercase|lower case|lower-case|title case|
    capitalise|capitalize|大写|小写|首字母大写
  - trim|extra space|stray space|trailing space|double space|多余空格|多余的空格|leading space|
    leading and trailing space|whitespace|首尾空格|前后空格|空格
  - prefix|suffix|前缀|后缀|append|prepend|前面加|后面加|末尾加|开头加
  - find and replace|search and replace|replacing|查找替换|查找并替换
  - replace|替换|替换为|替换成|swap|换成
    + name|comment|mark|number|value|parameter|department|description|名称|注释|标记|编号|参数|finish|floor finish|
    wall finish|manufacturer|floor covering|说明|饰面
  - to the end of|to the start of|to the front of|at the end of|at the start of|in front of + name|comment|mark|number
  - replace|swap|替换|替换为|替换成 + named parameter + in|里|中
idle: <set>|<create>|<delete>|edit|rename|make|convert|turn|change|write|put|letter|text|改成|改为|转成|转为|转换为|
  加上|加|添加|去掉|去除|中|里|字母|out of|off|from|all|of|to the end of|to the start of|to the front of|at the end|
  at the start|in front|前面|后面|末尾|开头|统一|全部|值
examples: [make the room names uppercase, replace "Office" with "Studio" in the room names, add the prefix "A-" to the marks of the doors, trim the names of the rooms, 把二层房间的名称改成大写, 给门的标记加前缀“A-”]
parameters:
  elements: { type: elements, title: { en: Elements, zh: 图元 } }
  field: { type: field, of: elements, default: '@name', title: { en: Parameter, zh: 参数 } }
  find: { type: text, optional: true, words: replace|replacing|find and replace|查找|swap, title: { en: Find, zh: 查找 } }
  replacement: { type: text, optional: true, words: with|by|替换为|替换成|换成|for|改成|改为, title: { en: Replace with, zh: 替换为 } }
  style:
    type: choice
    optional: true
    title: { en: Change, zh: 转换 }
    options:
      upper: { en: UPPER CASE, zh: 大写 }
      lower: { en: lower case, zh: 小写 }
      title: { en: Title Case, zh: 首字母大写 }
      trim: { en: Trim spaces, zh: 去除多余空格 }
    optionWords:
      upper: uppercase|upper case|upper-case|all caps|capitals|capital letters|大写
      lower: lowercase|lower case|lower-case|小写
      title: title case|capitalise|capitalize|首字母大写
      trim: trim|extra space|stray space|trailing space|double space|多余空格|多余的空格|leading space|
        leading and trailing space|whitespace|首尾空格|前后空格|空格
  prefix: { type: text, optional: true, words: prefix|前缀|prefix…with|prepend|前面加|开头加|前面加上, title: { en: Prefix, zh: 前缀 } }
  suffix: { type: text, optional: true, words: suffix|后缀|suffix…with|append|后面加|末尾加|后面加上, title: { en: Suffix, zh: 后缀 } }
