format: 1
title: { en: Row of columns, zh: 一排柱 }
description:
  en: Columns in a straight line, at a spacing or spread between two points, with beams between their tops if wanted.
  zh: 沿直线按间距或在两点之间均布柱，可在柱顶加梁。
effect: write
asks:
  - column + row|spacing|<several>
idle: bay
examples:
  - a colonnade of seven columns going north
  - 两点之间均布一排柱子
parameters:
  origin: { type: point, title: { en: First column, zh: 第一根柱 } }
  count: { type: count, when: [spacing, gap, end], min: 2, max: 200, title: { en: Columns, zh: 柱数 } }
  spacing: { type: length, optional: true, min: 1 mm, usual: [500 mm, 40 m], title: { en: Spacing, zh: 间距 } }
  end: { type: point, optional: true, title: { en: Or last column, zh: 或最后一根柱 } }
  spacings: { type: text, optional: true, roles: [lengths], title: { en: 'Or uneven bays, as 6, 7.2, 6 m', zh: '或不等跨，如 6, 7.2, 6 m' } }
  gap: { type: length, optional: true, min: 1 mm, usual: [100 mm, 40 m], title: { en: Or clear gap, zh: 或净距 } }
  direction:
    type: choice
    when: [spacing, spacings, gap]
    title: { en: Going, zh: 方向 }
    options:
      north: { en: North, zh: 北 }
      south: { en: South, zh: 南 }
      east: { en: East, zh: 东 }
      west: { en: West, zh: 西 }
  columnType: { type: type, category: [OST_StructuralColumns, OST_Columns], title: { en: Column type, zh: 柱类型 } }
  level: { type: level, roles: [base], title: { en: Base level, zh: 底部标高 } }
  top: { type: level, optional: true, roles: [top], title: { en: Top level, zh: 顶部标高 } }
  height: { type: length, optional: true, roles: [height], min: 1 mm, usual: [1 m, 60 m], title: { en: Height, zh: 高度 } }
  beams: { type: choice, default: no, title: { en: Beams, zh: 梁 }, options: { yes: { en: Yes, zh: 要 }, no: { en: No, zh: 不要 } } }
  beamType: { type: type, category: OST_StructuralFraming, when: beams, title: { en: Beam type, zh: 梁类型 } }
oneOf: [[spacing, end, spacings, gap], [top, height]]
