format: 1
title: { en: Room status, zh: 房间状态 }
description:
  en: Rooms, spaces or areas with their level and area, and whether each is placed, unplaced, not enclosed or redundant.
  zh: 列出房间、空间或面积及其标高、面积，并标明已放置、未放置、未闭合或多余。
effect: read
asks:
  - unplaced|not placed|未放置|没有放置|aren't placed|isn't placed|haven't been placed|never placed|没放置|没放
    + room|space|area|房间|空间
  - unenclosed|not enclosed|not properly enclosed|unbounded|未闭合|不闭合|未封闭|没有闭合|未围合|aren't enclosed|
    isn't enclosed|not closed|not bounded|leaking|open boundary|没闭合|没封闭|不封闭|没围合
  - redundant|多余|冗余 + room|space|area|房间|空间
  - status|state|状态 + room|space|房间|空间
  - placed properly|properly placed|properly enclosed|problem|faulty|bad|broken|有问题|异常 + room|房间
idle: any|check|检查|有没有|whether|they're|all|zero area|with no area|是否|或者|情况|around
examples: [which rooms are not enclosed, list the unplaced rooms, find redundant rooms on Level 2, show the status of the rooms, 哪些房间未闭合, 列出未放置的房间]
parameters:
  rooms:
    type: elements
    category: [OST_Rooms, OST_MEPSpaces, OST_Areas]
    default: { filter: { category: OST_Rooms } }
    title: { en: Rooms, zh: 房间 }
  state:
    type: choice
    optional: true
    title: { en: Only, zh: 仅列出 }
    options:
      unplaced: { en: Unplaced, zh: 未放置 }
      unenclosed: { en: Not enclosed, zh: 未闭合 }
      redundant: { en: Redundant, zh: 多余 }
      faulty: { en: Any of these, zh: 以上任一 }
    optionWords:
      unplaced: unplaced|not placed|未放置|没有放置|aren't placed|isn't placed|haven't been placed|never placed|没放置|
        没放
      unenclosed: unenclosed|not enclosed|not properly enclosed|unbounded|未闭合|不闭合|未封闭|没有闭合|未围合|
        aren't enclosed|isn't enclosed|not closed|not bounded|leaking|open boundary|没闭合|没封闭|不封闭|没围合
      redundant: redundant|多余|冗余
      faulty: <several>|faulty|problem|bad|broken|有问题|异常
