format: 1
title: { en: Find nearby, zh: 查找附近图元 }
description:
  en: The elements within a distance of others, nearest first, or inside a rectangle in plan.
  zh: 与指定图元相距一定范围内的图元（由近到远），或平面矩形范围内的图元。
effect: read
asks:
  - near|nearby|close to|next to|around|within|附近|周围|旁边|周边|范围内|closer than|less than…from|radius|
    in the vicinity of|surrounding|半径|以内|之内|邻近|靠近
  - inside the box|in the box|inside the rectangle|矩形内|inside the area|inside the region|in the rectangle|
    within the box|within the rectangle|范围框内|矩形范围|矩形区域
  - 离|距|距离 + 不超过|以内|小于|不到
idle: anything|以内|内|有什么|之内|范围内|closest|nearest|say|else|away|radius|are|sitting|东西|半径|范围|有哪些|最近
examples:
  - what is near D101
  - find the furniture within 2 m of D101
  - which columns are close to the selection
  - windows within 1500 mm of the stairs
  - D101 附近有什么
  - 楼梯周围 2 米范围内有什么
parameters:
  elements: { type: elements, optional: true, title: { en: Look for (or anything built), zh: 查找对象（默认全部实体） } }
  near:
    type: elements
    optional: true
    words: near|close to|next to|around|of|from|距|距离|离|附近|周围|周边|旁边|closest to|nearest to|nearest|to|靠近
    title: { en: Near, zh: 靠近 }
  within:
    type: length
    min: 0 mm
    default: 1 m
    optional: true
    words: within|up to|closer than|less than|radius|半径|不超过|小于|不到
    title: { en: Within, zh: 距离 }
  corners: { type: points, min: 2, max: 2, optional: true, title: { en: Or between two corners, zh: 或两个对角点之间 } }
