format: 1
title: { en: Copy parameter values, zh: 复制参数值 }
description:
  en: Fills a parameter from another of the same element, or from its host, its room or one other element. Where the source has no value, nothing is changed.
  zh: 用图元自身的另一个参数，或其主体、所在房间、另一个图元的参数来填写参数。来源没有值时不作修改。
effect: write
asks:
  - <copy>|copy|transfer|传递 + parameter|value|参数|参数值
  - <copy>|copy|transfer|传递|push|write|复制|拷贝|抄|照抄|同步
    + into|into their|写入|填入|across to|over to|写到|填到|复制到|拷贝到|抄到|照抄到|同步到|赋给
  - <copy>|copy|fill|fill in|inherit|take|填写|继承
    + from their host|from the host|from their room|from their wall|从主体|从所在房间|from their host wall|
    from the host wall|from the wall|from the room|from the room it's in|of their host|of their host wall|
    of the host wall|of its host|所在房间|所在的房间|主体墙|宿主墙|所在墙
  - fill|populate|fill in|inherit + from
  - take|inherit|match|get
    + of their host|of the host|of their room|of their host wall|from their host wall|from the host wall
  - 复制到|拷贝到|抄到|照抄到|同步到|写到|填到|赋给 + named parameter
  - <copy> + named parameter + from + to
  - <copy> + named parameter + to|into + named parameter
idle: parameter|value|参数|值|each|its|their|<copy>|field|over|across|should|里|中|字段|内容|每个
examples: [copy the mark of the doors into comments, copy the name of the rooms on Level 2 into their comments, fill in the comments of the doors from their host, 把门的标记复制写入注释, 从主体复制门的注释]
parameters:
  elements: { type: elements, title: { en: Elements, zh: 图元 } }
  source: { type: field, of: elements, title: { en: Copy, zh: 来源参数 }, words: from|with|用 }
  target:
    type: field
    of: elements
    optional: true
    words: into|into their|to|to their|写入|填入|到|fill|populate|fill in|across to|over to|写到|填到|复制到|拷贝到|
      抄到|照抄到|同步到|赋给
    title: { en: "Into, if another", zh: 目标参数（若不同） }
  holder:
    type: choice
    default: self
    title: { en: Read from, zh: 读取自 }
    options:
      self: { en: The element itself, zh: 图元自身 }
      host: { en: Its host, zh: 其主体 }
      room: { en: Its room, zh: 所在房间 }
    optionWords:
      host: from their host|from the host|from its host|from their wall|从主体|from their host wall|from the host wall|
        from the wall|of their host|of their host wall|of the host wall|of the host|of its host|host wall's|主体墙|
        宿主墙|所在墙|主体
      room: from their room|from its room|从所在房间|from the room|from the room it's in|of their room|of its room|
        of the room it's in|of the room it sits in|their room's|its room's|所在房间|所在的房间
  original: { type: elements, optional: true, words: from|来自, title: { en: Or from this element, zh: 或读取自此图元 } }
  fill:
    type: choice
    default: all
    title: { en: Fill, zh: 填写范围 }
    options:
      all: { en: "All, overwriting", zh: 全部覆盖 }
      empty: { en: Only where empty, zh: 仅填空值 }
    optionWords:
      all: overwrite|overwriting|覆盖
      empty: where empty|only where empty|if empty|without overwriting|仅填空值|不覆盖|blanks only|only blanks|
        only the blanks|where blank|if blank|only if empty|only if blank|where it's empty|where it's blank|
        don't overwrite|do not overwrite|只填空的|只填空值|不要覆盖|别覆盖|已经填了的不要覆盖|已有的不动|
        已经有值的别覆盖|有值的不要覆盖|有值的不动|有值的别覆盖
