format: 1
title: { en: Room boundaries, zh: 房间边界 }
description:
  en: Each stretch of a room's outline at the walls' faces, with what bounds it, its doors and windows, and the rooms behind it, which are looked for every 500 mm.
  zh: 按墙面列出房间轮廓的每一段，及其边界图元、门窗和另一侧的房间（每隔 500 毫米探测一次）。
effect: read
asks:
  - walls bound|wall bounding|bound|bounded by|enclose|enclosed by|surround|next door to|adjacent to|adjoin|adjoining|
    border|bordering|share a wall with|other side of|围成|围合|相邻|挨着|紧挨|邻接|四周
    + named room|room|房间
  - next to|beside + named room + room
  - boundary|bounding element|outline|perimeter segment|边界|轮廓 + named room|room|房间
  - neighbour|neighbor|neighbouring room|neighboring room|adjacent room|adjoining room|相邻房间|相邻的房间|隔壁
  - what bounds|boundary of|的边界
idle: boundary|get|边界|wall|door|window|segment|stretch|side|each|length|element|what|made up|which room|what room|
  每段|各段|长度|上面|门窗|墙|哪些墙|哪些房间|构件|由|分别|相邻|四周|围成|other side|多长|perimeter|walk me around|
  walk me round
examples: [show the boundaries of room 101, what are the neighbours of the Cafe, room boundaries on Level 2, 房间 101 的边界, 列出二层房间的边界]
parameters:
  rooms: { type: elements, category: [OST_Rooms, OST_MEPSpaces], title: { en: Rooms, zh: 房间 } }
