format: 1
title: { en: Row of windows or doors, zh: 沿墙布置一排门窗 }
description:
  en: Windows or doors along a straight wall that is there, evenly spread or at a spacing. Distances count from its start unless an end is named.
  zh: 沿已有的直墙均布或按间距布置窗或门。未指明哪一端时，距离从墙起点量起。
effect: write
asks:
  - window|door + <several> + selected wall
idle: row|wall
examples:
  - spread five windows evenly along the selected wall
  - 沿选中的墙均布四樘窗
parameters:
  wall: { type: host, category: OST_Walls, title: { en: Wall, zh: 墙 } }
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
  margin: { type: length, default: 0 mm, min: 0 mm, title: { en: Kept clear at each end, zh: 两端留空 } }
