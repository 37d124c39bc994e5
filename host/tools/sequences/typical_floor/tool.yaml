format: 1
title: { en: Repeat a typical floor, zh: 复制标准层 }
description:
  en: Copies what stands on a level to other levels, to every level up to one, or to new levels above it. Copies keep their heights.
  zh: 把一个标高上的构件复制到其他标高、直到某标高的各层，或其上新建的各层。副本保持原高度。
effect: write
asks:
  - typical|copy|duplicate|复制 + level|floor
idle: slab
examples:
  - repeat the third floor on five new storeys
  - repeat the typical floor up to the roof
  - 把标准层向上复制六层
parameters:
  level: { type: level, title: { en: Typical floor, zh: 标准层 } }
  levels: { type: elements, category: OST_Levels, optional: true, title: { en: Onto these levels, zh: 复制到这些标高 } }
  top: { type: level, optional: true, roles: [top], title: { en: Or every level up to, zh: 或直到此标高的各层 } }
  count: { type: count, optional: true, min: 1, max: 100, title: { en: Or so many new levels, zh: 或新建层数 } }
  storeyHeight: { type: length, when: count, min: 1 mm, usual: [2 m, 20 m], title: { en: Floor to floor, zh: 层高 } }
  names: { type: text, optional: true, roles: [series], title: { en: 'Level names, as L4 or L4 to L8', zh: 标高名称（如 L4 或 L4~L8） } }
  elements: { type: elements, optional: true, title: { en: Only these elements, zh: 仅这些图元 } }
oneOf: [[levels, top, count]]
