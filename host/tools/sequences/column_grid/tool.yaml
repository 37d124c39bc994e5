format: 1
title: { en: Column grid with beams and slab, zh: 柱网（含梁板） }
description:
  en: Columns on even or uneven bays, with beams and a slab at their tops and grid lines if wanted, in one lift or storey by storey.
  zh: 按等跨或不等跨布置柱网，可在柱顶加梁和楼板，也可加轴线；可通高或分层建。
effect: write
asks:
  - frame|bay
  - column + grid|gridline|beam|slab|row|spacing|<several>
idle: 列|level|shell|grid|row
examples:
  - set out a concrete frame of five bays by two with beams and a floor slab
  - three by two bays with columns on every storey
  - 建一榀带梁板的框架柱网
parameters:
  origin: { type: point, title: { en: South-west column, zh: 西南角柱 } }
  spacingX: { type: length, optional: true, min: 1 mm, usual: [1 m, 40 m], title: { en: Spacing east to west, zh: 东西向间距 } }
  spacingsX:
    type: text
    optional: true
    roles: [lengths]
    title: { en: 'Uneven bays east to west, as 6, 7.2, 6 m', zh: '东西向不等跨（如 6, 7.2, 6 m）' }
  sizeX: { type: length, optional: true, min: 1 mm, usual: [1 m, 500 m], title: { en: Overall size east to west, zh: 东西向总长 } }
  baysX: { type: count, when: [spacingX, sizeX], min: 1, max: 50, title: { en: Bays east to west, zh: 东西向跨数 } }
  spacingY: { type: length, optional: true, min: 1 mm, usual: [1 m, 40 m], title: { en: Spacing south to north, zh: 南北向间距 } }
  spacingsY:
    type: text
    optional: true
    roles: [lengths]
    title: { en: 'Uneven bays south to north, as 6, 7.2, 6 m', zh: '南北向不等跨（如 6, 7.2, 6 m）' }
  sizeY: { type: length, optional: true, min: 1 mm, usual: [1 m, 500 m], title: { en: Overall size south to north, zh: 南北向总长 } }
  baysY: { type: count, when: [spacingY, sizeY], min: 1, max: 50, title: { en: Bays south to north, zh: 南北向跨数 } }
  columnType: { type: type, category: [OST_StructuralColumns, OST_Columns], title: { en: Column type, zh: 柱类型 } }
  level: { type: level, roles: [base], title: { en: Base level, zh: 底部标高 } }
  top: { type: level, optional: true, roles: [top], title: { en: Top level, zh: 顶部标高 } }
  height: { type: length, optional: true, roles: [height], min: 1 mm, usual: [1 m, 60 m], title: { en: Height, zh: 高度 } }
  split:
    type: choice
    optional: true
    title: { en: Storey by storey, zh: 分层建 }
    options: { yes: { en: Yes, zh: 要 }, no: { en: No, zh: 不要 } }
  storeys: { type: count, optional: true, min: 1, max: 100, title: { en: Storeys, zh: 层数 } }
  beams: { type: choice, default: no, title: { en: Beams, zh: 梁 }, options: { yes: { en: Yes, zh: 要 }, no: { en: No, zh: 不要 } } }
  beamType: { type: type, category: OST_StructuralFraming, when: beams, title: { en: Beam type, zh: 梁类型 } }
  beamLevel: { type: level, optional: true, title: { en: 'Beam level, if not the top', zh: 梁标高（默认柱顶） } }
  beamsAlong:
    type: choice
    default: both
    title: { en: Beams run, zh: 梁的方向 }
    options:
      both: { en: Both ways, zh: 双向 }
      x: { en: East to west, zh: 东西向 }
      y: { en: South to north, zh: 南北向 }
  slab: { type: choice, default: no, title: { en: Slab, zh: 楼板 }, options: { yes: { en: Yes, zh: 要 }, no: { en: No, zh: 不要 } } }
  floorType: { type: type, category: OST_Floors, when: slab, title: { en: Floor type, zh: 楼板类型 } }
  slabLevel: { type: level, optional: true, title: { en: 'Slab level, if not the top', zh: 楼板标高（默认柱顶） } }
  overhang: { type: length, when: slab, min: 0 mm, usual: [0 mm, 6 m], title: { en: Slab past the column centres, zh: 板边挑出柱中心 } }
  slabEdge:
    type: choice
    when: slab
    title: { en: Or slab edge, zh: 或板边位置 }
    options:
      centres: { en: On the column centres, zh: 到柱中心 }
  grids: { type: choice, default: no, title: { en: Grid lines, zh: 轴线 }, options: { yes: { en: Yes, zh: 要 }, no: { en: No, zh: 不要 } } }
  namesX: { type: text, when: grids, roles: [series], title: { en: 'Grid names going east, as 1 or 1 to 5', zh: 自西向东的轴号（如 1 或 1~5） } }
  namesY: { type: text, when: grids, roles: [series], title: { en: 'Grid names going north, as A or A to D', zh: 自南向北的轴号（如 A 或 A~D） } }
  extension: { type: length, default: 0 mm, min: 0 mm, title: { en: Grids run past the outer ones by, zh: 轴线伸出长度 } }
oneOf: [[spacingX, spacingsX, sizeX], [spacingY, spacingsY, sizeY], [top, height], [overhang, slabEdge]]
