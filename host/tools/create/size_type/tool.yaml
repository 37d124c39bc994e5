format: 1
title: { en: Resized copy of a type, zh: 按尺寸派生类型 }
description:
  en: A copy of a wall, door, window or column type at another size in plan, named after it. A wall's core takes up the difference. One that exists is used again.
  zh: 由墙、门、窗或柱类型派生另一平面尺寸的类型，并据此命名。墙的厚度差由核心层承担。已有的会直接沿用。
effect: write
asks:
  - resized copy|派生
idle: type|类型|<create>
examples: [resized copy of 900 x 2100mm with width 950 mm, 派生类型 900 x 2100mm，宽度 950 mm]
parameters:
  type: { type: type, category: [OST_Walls, OST_Doors, OST_Windows, OST_StructuralColumns, OST_Columns], title: { en: Type, zh: 类型 } }
  width: { type: length, min: 1 mm, max: 100 m, words: width|with width|wide|thickness|thick|宽|宽度|厚度, title: { en: Width or thickness, zh: 宽度或厚度 } }
  depth: { type: length, optional: true, min: 1 mm, max: 100 m, words: depth|deep|深度, title: { en: Depth of a column, zh: 柱的深度 } }
