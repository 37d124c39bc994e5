format: 1
title: { en: Duplicate a type, zh: 复制类型 }
description:
  en: Makes a new type from an existing one, and may give it another width, height or value. Layers are not changed.
  zh: 由现有类型新建一个类型，并可修改其宽度、高度或某个参数值。不修改构造层。
effect: write
asks:
  - <copy> + type|named type|类型 + as|named|called|call it|name it|call the copy|命名为|命名|名为|叫|改名为
  - duplicate|clone|<copy> + type|类型
  - <create> + type|类型 + based on|from|like|基于|参照|根据|基础上
  - new type|new…type|新类型|新建…类型|新增…类型
idle: new|新|<create>|<copy>|one|version|size|make it|基础上|一个|改|基础|为基础|base it
examples: [duplicate the type 900 x 2100mm as "950 x 2100mm" with width 950 mm, duplicate type Timber Deck 150mm named Oak Deck, create a new type based on Task Chair called Visitor Chair, 复制类型 Timber Deck 150mm，命名为“橡木地板”, 基于 Task Chair 新建类型，命名为“访客椅”]
parameters:
  type: { type: type, words: type|based on|类型|基于|from|like|参照|根据|base it on|以, title: { en: Type, zh: 类型 } }
  name: { type: text, words: as|named|called|命名为|名为|叫|call it|name it|call the copy|命名|名字叫|名称|取名|改名为|叫做|new…type, title: { en: New name, zh: 新名称 } }
  width: { type: length, optional: true, min: 1 mm, words: width|with width|wide|宽|宽度, title: { en: Width, zh: 宽度 } }
  height: { type: length, optional: true, min: 1 mm, words: height|with height|high|高|高度, title: { en: Height, zh: 高度 } }
  field: { type: field, of: type, optional: true, words: setting|set|设置, title: { en: Parameter, zh: 参数 } }
  value: { type: value, of: field, optional: true, words: to|设为, title: { en: New value, zh: 新值 } }
