format: 1
title: { en: Row of offices, zh: 一排办公室 }
description:
  en: Rooms side by side that share their walls, with a corridor along one side or between two rows if wanted. Doors then face the corridor, and windows away from it.
  zh: 并排共用隔墙的房间，可在一侧或两排之间设走廊。有走廊时，门朝走廊，窗在外侧。
effect: write
creates: [OST_Rooms]
asks:
  - room + row|corridor|spacing|<several>
idle: shell|bay
examples:
  - six cellular offices off a corridor
  - a run of classrooms on both sides of a hallway
  - 沿走廊排一排宿舍
parameters:
  origin: { type: point, title: { en: 'South-west corner, corridor included', zh: 西南角（含走廊） } }
  width: { type: length, optional: true, min: 1 mm, usual: [1 m, 30 m], title: { en: Width of each, zh: 开间 } }
  widths: { type: text, optional: true, roles: [lengths], title: { en: 'Uneven widths, as 3, 4.2, 3 m', zh: '不等开间（如 3, 4.2, 3 m）' } }
  count: { type: count, when: width, min: 1, max: 50, title: { en: Rooms in a row, zh: 每排间数 } }
  depth: { type: length, min: 1 mm, usual: [1 m, 30 m], title: { en: Depth, zh: 进深 } }
  runs:
    type: choice
    optional: true
    title: { en: 'Row runs, if the sides do not say', zh: 排列方向（默认随走廊或门窗，否则东西向） }
    options:
      x: { en: East to west, zh: 东西向 }
      y: { en: South to north, zh: 南北向 }
  measured:
    type: choice
    title: { en: Measured to, zh: 尺寸基准 }
    options:
      centres: { en: Wall centre lines, zh: 墙中线 }
      inside: { en: Inside faces, zh: 墙内皮（净尺寸） }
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
  corridor:
    type: choice
    default: none
    title: { en: Corridor, zh: 走廊 }
    options:
      none: { en: None, zh: 无 }
      north: { en: North, zh: 北 }
      south: { en: South, zh: 南 }
      east: { en: East, zh: 东 }
      west: { en: West, zh: 西 }
      middle: { en: Between two rows, zh: 两排之间 }
  corridorWidth: { type: length, when: corridor, min: 1 mm, usual: [800 mm, 10 m], title: { en: Corridor width, zh: 走廊宽度 } }
  corridorEnds:
    type: choice
    default: closed
    title: { en: Corridor ends, zh: 走廊两端 }
    options:
      closed: { en: Walled, zh: 封闭 }
      open: { en: Open, zh: 敞开 }
  doors: { type: count, default: 0, min: 0, max: 10, title: { en: Doors in each room, zh: 每间门数量 } }
  doorType: { type: type, category: OST_Doors, when: doors, title: { en: Door type, zh: 门类型 } }
  doorSide:
    type: choice
    when: doors
    unless: corridor
    title: { en: Side with the doors, zh: 门所在的一侧 }
    options:
      north: { en: North, zh: 北 }
      south: { en: South, zh: 南 }
      east: { en: East, zh: 东 }
      west: { en: West, zh: 西 }
  windows: { type: count, default: 0, min: 0, max: 10, title: { en: Windows in each room, zh: 每间窗数量 } }
  windowType: { type: type, category: OST_Windows, when: windows, title: { en: Window type, zh: 窗类型 } }
  sill: { type: length, when: windows, roles: [sill], min: 0 mm, usual: [0 mm, 20 m], title: { en: Sill height, zh: 窗台高度 } }
  windowSide:
    type: choice
    when: windows
    unless: corridor
    title: { en: Side with the windows, zh: 窗所在的一侧 }
    options:
      north: { en: North, zh: 北 }
      south: { en: South, zh: 南 }
      east: { en: East, zh: 东 }
      west: { en: West, zh: 西 }
  placing:
    type: choice
    default: even
    title: { en: With no distance given, zh: 未给距离时 }
    options:
      even: { en: Doors and windows are evenly spread, zh: 门窗一起均布 }
      middle: { en: Each kind is centred, zh: 门、窗各自居中 }
  name: { type: text, optional: true, roles: [name], title: { en: Room name, zh: 房间名称 } }
oneOf: [[width, widths], [height, top]]
