format: 1
title: { en: Place rooms, zh: 放置房间 }
description:
  en: Places a room at each point, or else in every enclosed region of a level that has none and is at least 1 m², in the last phase. It does not place spaces.
  zh: 在各指定点放置房间；未给点时，在该标高每个尚无房间且不小于 1 m² 的闭合区域放置，阶段为最后一个。不放置空间。
effect: write
creates: OST_Rooms
asks:
  - <create>|place|放置|auto|auto-place|autoplace|populate|fill|drop|自动 + room|房间
idle: automatically|enclosed region|enclosed area|enclosed space|empty|missing|every|自动|闭合区域|封闭区域|每个|
  enclosure|enclosed|closed|space|area|region|spot|wherever|that don't have one|without one|with no room|all|the rest|
  remaining|闭合|封闭|围合|区域|空间|位置|处|空|还没有房间|没有房间|补齐|批量|that haven't got one|that doesn't have one
examples: [place rooms on Level 2, create rooms in every enclosed region of the Roof level, 'add a room at (4000, 3000) on Roof named Terrace', 在二层自动放置房间, 在屋顶层的每个闭合区域创建房间]
parameters:
  level: { type: level, title: { en: Level, zh: 标高 } }
  points: { type: points, optional: true, min: 1, title: { en: Positions, zh: 位置 } }
  name: { type: text, optional: true, words: named|called|名为|命名为|叫|name it|call it|名字叫|取名|命名|房间名, title: { en: Name, zh: 名称 } }
  whereOpen:
    type: choice
    optional: true
    title: { en: Where a point is not enclosed, zh: 点未被围合时 }
    options:
      skip: { en: Place no room there, zh: 不在该处放置 }
