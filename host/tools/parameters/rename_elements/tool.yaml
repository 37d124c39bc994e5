format: 1
title: { en: Rename, zh: 重命名 }
description:
  en: Renames levels, grids, rooms or types. In the new name, {name} is the old name and {n} counts from 1.
  zh: 重命名标高、轴网、房间或类型。新名称中 {name} 表示原名称，{n} 从 1 开始计数。
effect: write
actions: [rename, set]
examples: [rename this room to Archive, call grid 4 East, 把选中的标高改名为夹层]
parameters:
  elements: { type: elements, title: { en: Elements, zh: 图元 } }
  name: { type: text, roles: [name], title: { en: New name, zh: 新名称 } }
