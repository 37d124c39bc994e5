format: 1
title: { en: Room finish takeoff, zh: 房间装修工程量 }
description:
  en: For each room, the areas of floor, ceiling and walls less doors and windows, and the length of skirting less doors.
  zh: 按房间统计楼面、天花板和墙面（扣除门窗）的面积，以及踢脚线（扣除门洞）的长度。
effect: read
asks:
  - finish|装修|饰面|面层|finishes|装饰|精装|内装
    + takeoff|take off|take-off|quantity|工程量|算量|用量|area|m2|qto|how much|面积|统计
  - skirting|baseboard|finish area|paint area|net wall area|踢脚|踢脚线|墙面面积|装修面积|skirting board|base board|
    wall base|area to paint|painting area|paintable|tiling area|wall tiling|net wall|wall area…net|how much paint|墙面|
    刷漆面积|涂料面积|粉刷面积|贴砖面积|抹灰面积
  - floor + wall + ceiling + area|m2|quantity
  - how much + wall + paint|to paint|tile
  - floor finish|wall finish|ceiling finish + quantity|takeoff
idle: calculate|work out|length|need|per room|by room|each|计算|统计|长度|每个|墙面|地面|顶棚|天花|paint|to paint|
  painting|tiling|tile|net|net of|less|minus|excluding|deduct|deducting|opening|door opening|area|m2|flooring|floor|
  wall|ceiling|high|how long|linear|metres of|run|total|扣掉|扣除|减去|门洞|门窗|洞口|门窗洞口|多长|面积|各|各房间|吊顶|
  高|floor finish|wall finish|ceiling finish
examples: [take off the room finishes on Level 2, finish quantities for the rooms, skirting of the Cafe, 统计二层房间的装修工程量, 计算房间的踢脚线长度]
parameters:
  rooms: { type: elements, category: OST_Rooms, default: { filter: { category: OST_Rooms } }, title: { en: Rooms, zh: 房间 } }
  height:
    type: length
    optional: true
    min: 1 mm
    usual: [1 m, 12 m]
    words: up to|height|高度|high|高
    title: { en: "Wall height (or else the room's)", zh: 墙面高度（默认房间高度） }
