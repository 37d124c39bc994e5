format: 1
title: { en: Apply view filter, zh: 应用视图过滤器 }
description:
  en: >-
    Adds a filter to a view, which colours, halftones or hides what it finds; or takes it off. It is one of the
    project's, or a new one with one rule, which is named after its rule and used again if the project has it.
  zh: 为视图添加过滤器，对符合条件的图元着色、半色调或隐藏；也可从视图中移除。可用项目中已有的过滤器，或新建含一条规则的过滤器：它以规则命名，已存在时直接复用。
effect: write
asks:
  - <create>|create|apply|attach|remove|应用|移除|use|using|with a|<delete>|用|套|加
    + view filter|filter|过滤器|视图过滤器
  - filter|过滤器 + <colour>|halftone|hide|hides|半色调|隐藏
idle: new|colours|colors|that|which|in|colour|color|show|让|显示为|vg|v/g|rule|rule-based|turn|turns|make|makes|shows|
  paint|highlight|any|so|to|for|规则|显示|显示成|标|标成|掉|把|设为|变成
examples:
  - create a view filter for doors where fire rating is 60 min in red
  - add a filter that hides doors where fire rating is missing
  - add a view filter for walls where length is over 6 m in blue
  - 为门创建视图过滤器，防火等级为空，红色
  - 创建视图过滤器，墙的长度大于6米，蓝色
parameters:
  view: { type: named, kind: view, default: { activeView: true }, title: { en: View, zh: 视图 } }
  filter: { type: named, kind: filter, optional: true, title: { en: Filter, zh: 过滤器 } }
  category: { type: category, optional: true, title: { en: Or a new one for, zh: 或为此类别新建 } }
  field: { type: field, of: category, optional: true, title: { en: Parameter, zh: 参数 } }
  test:
    type: choice
    default: is
    options:
      is: { en: Equals, zh: 等于 }
      contains: { en: Contains, zh: 包含 }
      over: { en: Is greater than, zh: 大于 }
      under: { en: Is less than, zh: 小于 }
      missing: { en: Has no value, zh: 没有值 }
    title: { en: Test, zh: 条件 }
    roles: [test]
  value: { type: value, of: field, optional: true, title: { en: Value, zh: 值 } }
  color:
    type: choice
    optional: true
    options:
      red: { en: Red, zh: 红色 }
      orange: { en: Orange, zh: 橙色 }
      yellow: { en: Yellow, zh: 黄色 }
      green: { en: Green, zh: 绿色 }
      blue: { en: Blue, zh: 蓝色 }
      purple: { en: Purple, zh: 紫色 }
      grey: { en: Grey, zh: 灰色 }
      black: { en: Black, zh: 黑色 }
    optionWords:
      red: red|红|红色
      orange: orange|橙色|橙
      yellow: yellow|黄色|黄
      green: green|绿色|绿
      blue: blue|蓝色|蓝
      purple: purple|紫色|紫
      grey: grey|gray|灰色|灰
      black: black|黑色
    title: { en: Colour, zh: 颜色 }
  effect:
    type: choice
    optional: true
    options: { hide: { en: Hide, zh: 隐藏 }, halftone: { en: Halftone, zh: 半色调 }, remove: { en: Take off the view, zh: 从视图中移除 } }
    optionWords:
      hide: hide|hiding|隐藏|hides|hidden|turn off|turns off
      halftone: halftone|半色调|halftones|grey out|greys out|淡显
      remove: remove|移除|<delete>
    title: { en: Effect, zh: 效果 }
oneOf: [[filter, category]]
