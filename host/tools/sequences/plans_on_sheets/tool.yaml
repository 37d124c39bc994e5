format: 1
title: { en: Sheet set of floor plans, zh: 楼层平面图纸集 }
description:
  en: A sheet for each level that is there, with a new floor plan of that level on it.
  zh: 为已有的每个标高建一张图纸，并放上该标高新建的楼层平面。
effect: write
creates: [OST_Sheets]
asks:
  - plan + sheet
idle: level
examples:
  - a drawing set with a plan and a sheet for each level
  - 每层一张平面配一张图纸
parameters:
  levels: { type: elements, category: OST_Levels, title: { en: Levels, zh: 标高 } }
  titleBlock: { type: type, category: OST_TitleBlocks, title: { en: Title block, zh: 标题栏 } }
  number: { type: text, title: { en: First sheet number, zh: 起始图号 } }
  scale: { type: count, optional: true, min: 1, max: 24000, roles: [scale], title: { en: 'Scale 1:', zh: '比例 1:' } }
  name: { type: text, default: '{level} Plan', title: { en: 'Plan name, which may hold {level}', zh: '平面名称（可含 {level}）' } }
