format: 1
title: { en: Check parameter values, zh: 检查参数值 }
description:
  en: Finds values that are missing or placeholders, used twice in a category, out of range or off a pattern (# a digit, @ a letter, * anything). With nothing named, it checks the marks and numbers of the whole building.
  zh: 查找缺失或仅为占位文字、在同一类别中重复、超出范围或不符合格式（# 数字，@ 字母，* 任意）的值。未指定时检查整栋建筑的标记和编号。
effect: read
asks:
  - duplicate|duplicated|repeated|non-unique|not unique|unique|used twice|used more than once|share a|share the same|
    the same|重复|重复的|重号|重了|撞号|唯一
    + mark|number|room number|type mark|value|标记|类型标记|编号|房间编号|房间号|门号|值
  - <list>|find|check|检查
    + duplicate|duplicated|重复|重复的
    + mark|number|room number|type mark|value|标记|类型标记|编号|房间编号|值
  - validate|verify|校验|验证|核查|校核|漏填|重号
  - <check>
    + parameter|value|data|unique|placeholder|filled in|filled out|populated|complete|between|range|<pattern>|参数|
    参数值|唯一|漏填|填写|填全|填了|范围
  - <check> + mark|room number|标记|编号
idle: check|for|that|any|model|project|parameter|value|检查|是否|有没有|模型|参数|<check>|all|every|properly|correctly|
  are|is|has|have|got|follow|match|range|within|in the range|outside|out of range|allowed|tbc|tbd|no blank|tbcs|across|
  都|之间|范围|范围内|符合|待定|空值|完整|问题|超限|超出范围|都在|in range|format|填|做
examples: [find duplicate marks, which rooms have duplicate numbers, check the door marks against the pattern "D###", validate the fire rating of the doors, 查找重复的标记, 检查二层房间的编号是否重复]
parameters:
  elements: { type: elements, optional: true, title: { en: "Elements (or else the building)", zh: 图元（默认整栋建筑） } }
  field: { type: field, of: elements, optional: true, title: { en: "Parameter (or else mark or number)", zh: 参数（默认标记或编号） } }
  rule:
    type: choice
    optional: true
    title: { en: Only, zh: 仅查找 }
    options:
      missing: { en: Missing or placeholder, zh: 缺失或占位 }
      duplicate: { en: Duplicate, zh: 重复 }
    optionWords:
      missing: for missing value|for placeholder|for blank|is filled in|are filled in|是否填写|是否缺失|filled in|
        filled out|populated|complete|漏填|填全|填写完整|都填了|blank|blanks|empty|placeholder|tbc|tbd|空值|missing
      duplicate: duplicate|duplicated|repeated|non-unique|not unique|unique|used twice|重复|重复的|重号|唯一|
        used more than once|share a|share the same|the same|重了|撞号
    words: <several>
  least:
    type: value
    of: field
    optional: true
    words: minimum|minimum of|min|最小值|下限|between|outside|at least|no less than|在|不小于
    title: { en: Least, zh: 下限 }
  most:
    type: value
    of: field
    optional: true
    words: maximum|maximum of|max|最大值|上限|and|to|at most|no more than|到|至|不大于
    title: { en: Greatest, zh: 上限 }
  pattern: { type: text, optional: true, words: pattern|against the pattern|format|格式|<pattern>, title: { en: Pattern, zh: 格式 } }
