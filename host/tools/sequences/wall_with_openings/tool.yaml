format: 1
title: { en: Wall with a row of windows or doors, zh: 带一排门窗的墙 }
description:
  en: A new straight wall with windows or doors along it, evenly spread or at a spacing.
  zh: 新建一道直墙，并沿墙均布或按间距布置窗或门。
effect: write
asks:
  - wall + window|door
idle: row
examples:
  - a facade wall with eight windows evenly spaced
  - 新建一道外墙并均布一排窗
parameters:
  start: { type: point, title: { en: Start, zh: 起点 } }
  end: { type: point, optional: true, title: { en: End, zh: 终点 } }
  length: { type: length, optional: true, min: 1 mm, usual: [1 m, 500 m], title: { en: Or length, zh: 或长度 } }
  direction:
    type: choice
    when: length
    title: { en: Going, zh: 方向 }
    options:
      north: { en: North, zh: 北 }
      south: { en: South, zh: 南 }
      east: { en: East, zh: 东 }
      west: { en: West, zh: 西 }
  wallType: { type: type, category: OST_Walls, title: { en: Wall type, zh: 墙类型 } }
  level: { type: level, title: { en: Level, zh: 标高 } }
  height: { type: length, optional: true, roles: [height], min: 1 mm, usual: [1 m, 60 m], title: { en: Height, zh: 高度 } }
  top: { type: level, optional: true, roles: [top], title: { en: Top level, zh: 顶部标高 } }
  windows: { type: count, default: 0, min: 0, max: 200, title: { en: Windows, zh: 窗数量 } }
  windowType: { type: type, category: OST_Windows, when: windows, title: { en: Window type, zh: 窗类型 } }
  sill: { type: length, when: windows, roles: [sill], min: 0 mm, usual: [0 mm, 20 m], title: { en: Sill height, zh: 窗台高度 } }
  windowSpacing: { type: length, optional: true, min: 1 mm, usual: [300 mm, 100 m], title: { en: Window spacing, zh: 窗中心间距 } }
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
  doors: { type: count, default: 0, min: 0, max: 200, title: { en: Doors, zh: 门数量 } }
  doorType: { type: type, category: OST_Doors, when: doors, title: { en: Door type, zh: 门类型 } }
  doorSpacing: { type: length, optional: true, min: 1 mm, usual: [300 mm, 100 m], title: { en: Door spacing, zh: 门中心间距 } }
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
  windowGap: { type: length, optional: true, min: 0 mm, usual: [0 mm, 100 m], title: { en: Or wall between windows, zh: 或窗间墙宽 } }
  windowsAt: { type: text, optional: true, roles: [lengths], title: { en: 'Or each window’s distance, as 1.5, 4, 9 m', zh: '或各窗的距离，如 1.5, 4, 9 m' } }
  doorGap: { type: length, optional: true, min: 0 mm, usual: [0 mm, 100 m], title: { en: Or wall between doors, zh: 或门间墙宽 } }
  doorsAt: { type: text, optional: true, roles: [lengths], title: { en: 'Or each door’s distance, as 1.5, 4, 9 m', zh: '或各门的距离，如 1.5, 4, 9 m' } }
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
oneOf: [[end, length], [height, top]]
