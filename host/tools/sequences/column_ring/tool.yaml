format: 1
title: { en: Ring of columns, zh: 环形柱列 }
description:
  en: Columns evenly spaced round a circle, with straight beams between their tops if wanted.
  zh: 沿圆周均布柱，可在柱顶之间加直梁。
effect: write
asks:
  - column + ring|radius|diameter
examples:
  - twelve columns round a rotunda
  - 沿圆周均布一圈柱子
parameters:
  centre: { type: point, title: { en: Centre, zh: 圆心 } }
  radius: { type: length, optional: true, min: 1 mm, usual: [300 mm, 100 m], title: { en: Radius, zh: 半径 } }
  diameter: { type: length, optional: true, min: 1 mm, usual: [600 mm, 200 m], title: { en: Diameter, zh: 直径 } }
  count: { type: count, min: 2, max: 200, title: { en: How many, zh: 数量 } }
  startAngle: { type: angle, default: 0 deg, title: { en: 'First one, anticlockwise from east', zh: 起始角（自正东逆时针） } }
  columnType: { type: type, category: [OST_StructuralColumns, OST_Columns], title: { en: Column type, zh: 柱类型 } }
  level: { type: level, roles: [base], title: { en: Base level, zh: 底部标高 } }
  top: { type: level, optional: true, roles: [top], title: { en: Top level, zh: 顶部标高 } }
  height: { type: length, optional: true, roles: [height], min: 1 mm, usual: [1 m, 60 m], title: { en: Height, zh: 高度 } }
  beams: { type: choice, default: no, title: { en: Beams, zh: 梁 }, options: { yes: { en: Yes, zh: 要 }, no: { en: No, zh: 不要 } } }
  beamType: { type: type, category: OST_StructuralFraming, when: beams, title: { en: Beam type, zh: 梁类型 } }
oneOf: [[radius, diameter], [top, height]]
