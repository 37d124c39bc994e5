format: 1
title: { en: Levels with plans and sheets, zh: 标高、平面与图纸 }
description:
  en: New levels at listed elevations or at a storey height, each with a floor plan and a sheet for it if wanted.
  zh: 按所列高程或层高新建标高，可为每个标高建楼层平面并各放一张图纸。
effect: write
creates: [OST_Levels]
asks:
  - level + <several>|plan|sheet
idle: building
examples:
  - add six storeys above the roof, each with its plan on a sheet
  - 批量建五个标高，每个都带平面和图纸
parameters:
  elevation: { type: length, optional: true, usual: [-200 m, 1000 m], roles: [elevation], title: { en: First elevation, zh: 起始高程 } }
  elevations: { type: text, optional: true, roles: [lengths], title: { en: 'Or all elevations, as 15, 18.6 m', zh: '或全部高程（如 15, 18.6 m）' } }
  above: { type: level, optional: true, title: { en: Or above this level, zh: 或在此标高之上 } }
  below: { type: level, optional: true, title: { en: Or below this level, zh: 或在此标高之下 } }
  count: { type: count, when: [elevation, above, below], min: 1, max: 200, title: { en: Levels, zh: 标高数量 } }
  storeyHeight:
    type: length
    when: [above, below, count > 1]
    unless: elevations
    min: 1 mm
    usual: [2 m, 20 m]
    title: { en: Floor to floor, zh: 层高 }
  names: { type: text, optional: true, roles: [series], title: { en: 'Level names, as L4 or L4 to L8', zh: 标高名称（如 L4 或 L4~L8） } }
  plans: { type: choice, default: no, title: { en: Floor plans, zh: 楼层平面 }, options: { yes: { en: Yes, zh: 要 }, no: { en: No, zh: 不要 } } }
  sheets:
    type: choice
    default: no
    title: { en: 'Sheets, with the plans on them', zh: 图纸（放置平面） }
    options: { yes: { en: Yes, zh: 要 }, no: { en: No, zh: 不要 } }
  titleBlock: { type: type, category: OST_TitleBlocks, when: sheets, title: { en: Title block, zh: 标题栏 } }
  number: { type: text, when: sheets, title: { en: First sheet number, zh: 起始图号 } }
  scale: { type: count, optional: true, min: 1, max: 24000, roles: [scale], title: { en: 'Scale 1:', zh: '比例 1:' } }
oneOf: [[elevation, elevations, above, below]]
