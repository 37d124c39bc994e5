format: 1
title: { en: Place windows, zh: 放置窗 }
description:
  en: Windows in a wall, each centred on a point that lies in that wall.
  zh: 在墙上放置窗，每扇窗以墙上的一个点为中心。
effect: write
actions: [create]
examples: [put a window in the selected wall, 在这道墙上开窗]
parameters:
  type: { type: type, category: OST_Windows, title: { en: Window type, zh: 窗类型 } }
  host: { type: host, category: OST_Walls, title: { en: Host wall, zh: 主体墙 } }
  points: { type: points, min: 1, optional: true, title: { en: Positions in the wall, zh: 墙上的位置 } }
  distance: { type: length, optional: true, min: 0 mm, roles: [along], title: { en: From the wall's start, zh: 距墙起点 } }
  along:
    type: choice
    optional: true
    title: { en: Along the wall, zh: 沿墙位置 }
    options:
      middle: { en: In the middle, zh: 居中 }
  level: { type: level, optional: true, title: { en: "Level, if not the wall's", zh: 标高（默认同墙） } }
  sill: { type: length, usual: [0 mm, 20 m], roles: [sill], title: { en: Sill height, zh: 窗台高度 } }
oneOf: [[points, distance, along]]
