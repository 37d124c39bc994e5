format: 1
title: { en: Place doors, zh: 放置门 }
description:
  en: Doors in a wall, each centred on a point that lies in that wall.
  zh: 在墙上放置门，每樘门以墙上的一个点为中心。
effect: write
actions: [create]
examples: [put a door in the selected wall, 在这道墙上开一樘门]
parameters:
  type: { type: type, category: OST_Doors, title: { en: Door type, zh: 门类型 } }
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
oneOf: [[points, distance, along]]
