format: 1
title: { en: Grid of axes, zh: 轴网 }
description:
  en: Named grid lines both ways, on even or uneven bays.
  zh: 按等跨或不等跨创建两个方向的轴线并编号。
effect: write
creates: [OST_Grids]
asks:
  - gridline|grid
idle: bay|row
examples:
  - set out gridlines both ways at 8 m centres
  - 按开间和进深生成轴网
parameters:
  origin: { type: point, title: { en: South-west crossing, zh: 西南角交点 } }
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
  namesX: { type: text, roles: [series], title: { en: 'Grid names going east, as 1 or 1 to 5', zh: 自西向东的轴号（如 1 或 1~5） } }
  namesY: { type: text, roles: [series], title: { en: 'Grid names going north, as A or A to D', zh: 自南向北的轴号（如 A 或 A~D） } }
  extension: { type: length, default: 0 mm, min: 0 mm, title: { en: Grids run past the outer ones by, zh: 轴线伸出长度 } }
oneOf: [[spacingX, spacingsX, sizeX], [spacingY, spacingsY, sizeY]]
