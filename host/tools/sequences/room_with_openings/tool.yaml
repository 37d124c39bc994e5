format: 1
title: { en: Room with doors and windows, zh: 带门窗的房间 }
description:
  en: Four walls and the room in them, with doors, windows, a slab and a flat roof if wanted. Distances along a wall count from its west or south end.
  zh: 四面墙及其中的房间，可加门、窗、楼板和平屋顶。沿墙距离默认从西端或南端量起。
effect: write
creates: [OST_Rooms]
asks:
  - room
  - shell + door|window
  - wall + slab|roof + door|window
examples:
  - build a 5 by 3 m plant room with a door to the north
  - 围一间带门窗的储藏室
parameters:
  origin: { type: point, title: { en: South-west corner, zh: 西南角 } }
  sizeX: { type: length, optional: true, min: 1 mm, usual: [1 m, 100 m], title: { en: Size east to west, zh: 东西向尺寸 } }
  sizeY: { type: length, when: sizeX, min: 1 mm, usual: [1 m, 100 m], title: { en: Size south to north, zh: 南北向尺寸 } }
  corner: { type: point, optional: true, title: { en: Opposite corner, zh: 对角点 } }
  measured:
    type: choice
    title: { en: Measured to, zh: 尺寸基准 }
    options:
      centres: { en: Wall centre lines, zh: 墙中线 }
      inside: { en: Inside faces, zh: 墙内皮（净尺寸） }
      outside: { en: Outside faces, zh: 墙外皮 }
  level: { type: level, title: { en: Level, zh: 标高 } }
  cornerOn:
    type: choice
    optional: true
    title: { en: 'Corner is on, if not as measured', zh: 角点位于（默认同尺寸基准） }
    options:
      centres: { en: Wall centre lines, zh: 墙中线 }
  wallType: { type: type, category: OST_Walls, title: { en: Wall type, zh: 墙类型 } }
  height: { type: length, optional: true, roles: [height], min: 1 mm, usual: [1 m, 60 m], title: { en: Height, zh: 高度 } }
  top: { type: level, optional: true, roles: [top], title: { en: Top level, zh: 顶部标高 } }
  name: { type: text, optional: true, roles: [name], title: { en: Room name, zh: 房间名称 } }
  number: { type: text, optional: true, title: { en: Room number, zh: 房间编号 } }
  doors: { type: count, default: 0, min: 0, max: 50, title: { en: Doors, zh: 门数量 } }
  doorType: { type: type, category: OST_Doors, when: [doors, otherDoors], title: { en: Door type, zh: 门类型 } }
  doorSide:
    type: choice
    when: doors
    title: { en: Wall with the doors, zh: 门所在的墙 }
    options:
      north: { en: North, zh: 北 }
      south: { en: South, zh: 南 }
      east: { en: East, zh: 东 }
      west: { en: West, zh: 西 }
  doorOffset: { type: length, optional: true, min: 0 mm, title: { en: First door’s centre from the wall’s end, zh: 第一樘门中心距墙端 } }
  doorFrom:
    type: choice
    optional: true
    title: { en: Door measured from this end, zh: 门从哪一端量起 }
    options:
      north: { en: North, zh: 北 }
      south: { en: South, zh: 南 }
      east: { en: East, zh: 东 }
      west: { en: West, zh: 西 }
  otherDoors: { type: count, default: 0, min: 0, max: 50, title: { en: Doors in a second wall, zh: 另一面墙的门数量 } }
  otherDoorSide:
    type: choice
    when: otherDoors
    title: { en: Second wall with doors, zh: 另一面有门的墙 }
    options:
      north: { en: North, zh: 北 }
      south: { en: South, zh: 南 }
      east: { en: East, zh: 东 }
      west: { en: West, zh: 西 }
  windows: { type: count, default: 0, min: 0, max: 50, title: { en: Windows in a wall, zh: 每面墙的窗数量 } }
  windowType: { type: type, category: OST_Windows, when: [windows, otherWindows], title: { en: Window type, zh: 窗类型 } }
  sill: { type: length, when: [windows, otherWindows], roles: [sill], min: 0 mm, usual: [0 mm, 20 m], title: { en: Sill height, zh: 窗台高度 } }
  windowSide:
    type: choice
    when: windows
    title: { en: Wall with the windows, zh: 窗所在的墙 }
    options:
      north: { en: North, zh: 北 }
      south: { en: South, zh: 南 }
      east: { en: East, zh: 东 }
      west: { en: West, zh: 西 }
      others: { en: Every wall with no door, zh: 没有门的每面墙 }
      all: { en: Every wall, zh: 每面墙 }
  windowOffset: { type: length, optional: true, min: 0 mm, title: { en: First window’s centre from the wall’s end, zh: 第一樘窗中心距墙端 } }
  windowFrom:
    type: choice
    optional: true
    title: { en: Window measured from this end, zh: 窗从哪一端量起 }
    options:
      north: { en: North, zh: 北 }
      south: { en: South, zh: 南 }
      east: { en: East, zh: 东 }
      west: { en: West, zh: 西 }
  windowSpacing: { type: length, optional: true, min: 1 mm, usual: [300 mm, 100 m], title: { en: Window spacing, zh: 窗中心间距 } }
  otherWindows: { type: count, default: 0, min: 0, max: 50, title: { en: Windows in a second wall, zh: 另一面墙的窗数量 } }
  otherWindowSide:
    type: choice
    when: otherWindows
    title: { en: Second wall with windows, zh: 另一面有窗的墙 }
    options:
      north: { en: North, zh: 北 }
      south: { en: South, zh: 南 }
      east: { en: East, zh: 东 }
      west: { en: West, zh: 西 }
  windowGap: { type: length, optional: true, min: 0 mm, usual: [0 mm, 100 m], title: { en: Or wall between windows, zh: 或窗间墙宽 } }
  offsetTo:
    type: choice
    optional: true
    title: { en: 'Distances are to, if not the centre', zh: 距离量至（默认中心） }
    options:
      edge: { en: The near jamb, zh: 近侧洞边 }
  placing:
    type: choice
    default: even
    title: { en: With no distance given, zh: 未给距离时 }
    options:
      even: { en: Doors and windows are evenly spread, zh: 门窗一起均布 }
      middle: { en: Each kind is centred, zh: 门、窗各自居中 }
  slab: { type: choice, default: no, title: { en: Slab, zh: 楼板 }, options: { yes: { en: Yes, zh: 要 }, no: { en: No, zh: 不要 } } }
  floorType: { type: type, category: OST_Floors, when: slab, title: { en: Floor type, zh: 楼板类型 } }
  roof: { type: choice, default: no, title: { en: Flat roof, zh: 平屋顶 }, options: { yes: { en: Yes, zh: 要 }, no: { en: No, zh: 不要 } } }
  roofType: { type: type, category: OST_Roofs, when: roof, title: { en: Roof type, zh: 屋顶类型 } }
oneOf: [[sizeX, corner], [height, top]]
