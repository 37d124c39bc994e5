format: 1
title: { en: Building shell, zh: 建筑外壳 }
description:
  en: Outside walls round a rectangle or any outline, in one lift or storey by storey, with a slab under each and a flat roof if wanted.
  zh: 沿矩形或任意轮廓建外墙，可通高或分层建，可加各层楼板和平屋顶。
effect: write
asks:
  - shell
  - wall + slab|roof
idle: level
examples:
  - a warehouse envelope with walls, ground slab and roof
  - 建一栋两层的外壳，带楼板和屋顶
parameters:
  origin: { type: point, optional: true, title: { en: South-west corner, zh: 西南角 } }
  outline: { type: points, optional: true, min: 3, title: { en: Or all corners, zh: 或全部角点 } }
  sizeX: { type: length, when: origin, min: 1 mm, usual: [2 m, 500 m], title: { en: Size east to west, zh: 东西向尺寸 } }
  sizeY: { type: length, when: sizeX, min: 1 mm, usual: [2 m, 500 m], title: { en: Size south to north, zh: 南北向尺寸 } }
  corner: { type: point, when: origin, title: { en: Opposite corner, zh: 对角点 } }
  measured:
    type: choice
    title: { en: Measured to, zh: 尺寸基准 }
    options:
      centres: { en: Wall centre lines, zh: 墙中线 }
      inside: { en: Inside faces, zh: 墙内皮（净尺寸） }
      outside: { en: Outside faces, zh: 墙外皮 }
  cornerOn:
    type: choice
    optional: true
    title: { en: 'Corner is on, if not as measured', zh: 角点位于（默认同尺寸基准） }
    options:
      centres: { en: Wall centre lines, zh: 墙中线 }
  wallType: { type: type, category: OST_Walls, title: { en: Wall type, zh: 墙类型 } }
  level: { type: level, roles: [base], title: { en: Base level, zh: 底部标高 } }
  top: { type: level, optional: true, roles: [top], title: { en: Top level, zh: 顶部标高 } }
  height: { type: length, optional: true, roles: [height], min: 1 mm, usual: [1 m, 60 m], title: { en: Height, zh: 高度 } }
  split:
    type: choice
    optional: true
    title: { en: Storey by storey, zh: 分层建 }
    options: { yes: { en: Yes, zh: 要 }, no: { en: No, zh: 不要 } }
  storeys: { type: count, optional: true, min: 1, max: 100, title: { en: Storeys, zh: 层数 } }
  slab: { type: choice, default: no, title: { en: Slab, zh: 楼板 }, options: { yes: { en: Yes, zh: 要 }, no: { en: No, zh: 不要 } } }
  floorType: { type: type, category: OST_Floors, when: slab, title: { en: Floor type, zh: 楼板类型 } }
  slabLevel: { type: level, optional: true, title: { en: 'Slab level, if not the base', zh: 楼板标高（默认底部） } }
  roof: { type: choice, default: no, title: { en: Flat roof, zh: 平屋顶 }, options: { yes: { en: Yes, zh: 要 }, no: { en: No, zh: 不要 } } }
  roofType: { type: type, category: OST_Roofs, when: roof, title: { en: Roof type, zh: 屋顶类型 } }
  roofLevel: { type: level, optional: true, title: { en: 'Roof level, if not the walls’ top', zh: 屋顶标高（默认墙顶） } }
oneOf: [[origin, outline], [sizeX, corner], [top, height]]
