format: 1
title: { en: Place beams, zh: 放置梁 }
description:
  en: Beams on a level along a path, along straight grids from crossing to crossing, or between neighbouring columns that are in line east to west or north to south. A span that has a beam is skipped.
  zh: 在某标高上沿路径、沿直线轴网的相邻交点之间，或在东西、南北方向对齐的相邻柱之间放置梁。已有梁的跨会被跳过。
effect: write
asks:
  - <create>|place|放置|frame|span|run|布|架|拉 + beam|梁|structural framing type|framing|混凝土梁|框架梁
  - beam|structural framing type + along|between|沿
idle: along|between|from|沿|之间|beam|concrete|frame|span|spanning|each|level|at|一根|混凝土|标高|梁
examples: [place beams along grid A on Level 1, add 300 x 600mm beams between the selected columns on Level 2, 'draw a beam from (0, 3000) to (6000, 3000) on Level 2', 在二层沿轴网布置梁, 在二层选中的柱之间放置梁]
parameters:
  supports: { type: elements, category: [OST_Grids, OST_StructuralColumns, OST_Columns], optional: true, title: { en: Grids or columns, zh: 轴网或柱 } }
  path: { type: points, optional: true, min: 2, title: { en: Path, zh: 路径 } }
  type: { type: type, category: OST_StructuralFraming, title: { en: Beam type, zh: 梁类型 } }
  level: { type: level, title: { en: Level, zh: 标高 } }
oneOf: [[supports, path]]
