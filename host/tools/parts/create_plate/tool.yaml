format: 1
title: { en: Make a plate or block, zh: 制作板件或块体 }
description:
  en: A rectangular part that lies flat, its length to the east, with square, rounded or chamfered corners.
  zh: 平放的矩形零件，长度沿东西向，可带圆角或倒角。
effect: write
examples: [a rectangular steel plate as a solid part, 矩形钢板零件]
parameters:
  length: { type: length, min: 0.8 mm, title: { en: Length, zh: 长度 } }
  width: { type: length, min: 0.8 mm, title: { en: Width, zh: 宽度 } }
  thickness: { type: length, min: 0.8 mm, title: { en: Thickness, zh: 厚度 } }
  level: { type: level, title: { en: Level, zh: 标高 } }
  point: { type: point, title: { en: Centre, zh: 中心位置 } }
  cornerRadius: { type: length, optional: true, min: 0 mm, title: { en: Corner radius, zh: 圆角半径 } }
  chamfer: { type: length, optional: true, min: 0 mm, title: { en: Chamfer, zh: 倒角 } }
  corners:
    type: choice
    optional: true
    default: all
    title: { en: Which corners, zh: 哪些角 }
    options:
      all: { en: All four, zh: 四个角 }
      north: { en: North side, zh: 北边 }
      south: { en: South side, zh: 南边 }
      east: { en: East side, zh: 东边 }
      west: { en: West side, zh: 西边 }
      southWest: { en: South-west corner, zh: 西南角 }
      southEast: { en: South-east corner, zh: 东南角 }
      northWest: { en: North-west corner, zh: 西北角 }
      northEast: { en: North-east corner, zh: 东北角 }
  name: { type: text, optional: true, title: { en: Name, zh: 名称 } }
