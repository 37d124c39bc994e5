format: 1
title: { en: Paste aligned to a level, zh: 与标高对齐粘贴 }
description:
  en: >-
    Copies elements from one level to the same place on another. With none given, it copies the level's walls, openings,
    columns, beams, floors, ceilings, rooms, furniture and equipment. Copies keep their heights.
  zh: 把图元从一个标高复制到另一个标高的相同位置。未给图元时，复制该标高的墙、门窗、柱、梁、楼板、天花板、房间、家具和设备。副本保持原高度。
effect: write
asks:
  - paste aligned|paste…aligned|copy…aligned|对齐粘贴
examples: [paste aligned from Level 3 to Roof, 从三层对齐粘贴到屋顶层]
parameters:
  level: { type: level, words: from|从, title: { en: From level, zh: 源标高 } }
  target: { type: level, words: to|onto|到, title: { en: To level, zh: 目标标高 } }
  elements: { type: elements, optional: true, title: { en: Only these elements, zh: 仅这些图元 } }
