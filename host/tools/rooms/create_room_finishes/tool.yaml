format: 1
title: { en: Create room finishes, zh: 生成房间面层 }
description:
  en: Makes a finish floor or a ceiling inside each room's outline. With no height, a floor lies on the level; a ceiling needs one. A room that has one of this type is skipped.
  zh: 沿每个房间的轮廓生成面层楼板或天花板。未给高度时楼板铺在标高之上；天花板必须给出高度。已有同类型面层的房间会被跳过。
effect: write
asks:
  - <create>|create|lay|铺
    + finish floor|floor finish|room finish|面层|面层楼板|装修楼板|flooring|floor covering|screed|地面|地板|铺装|
    地面面层
  - <create>|create + ceiling|天花板|吊顶 + room|房间
  - <create>|create + floor|楼板 + from the room outline|from room outline|by room|per room|按房间|按房间轮廓
  - <create>|lay|铺|铺设|满铺 + floor type|ceiling type + named room|room|房间
  - finish floor|floor finish + floor type
  - lay|铺 + named room|room|房间
idle: ceiling|floor|from|outline|天花板|吊顶|楼板|lay|model|flooring|finish|room outline|following the room outline|
  boundary|each|type|一层|按房间轮廓|按房间|轮廓|地面|地板|面层|类型|铺|沿|按房间边界|边界|modelled|modeled|inside
examples: [create finish floors in the rooms on Level 2, lay a Timber Deck 150mm finish floor in the rooms on Level 3, create ceilings in the rooms on Level 1 at 2.7 m, 给二层的房间生成面层, 给房间 101 添加面层楼板]
parameters:
  rooms: { type: elements, category: OST_Rooms, title: { en: Rooms, zh: 房间 } }
  type: { type: type, category: [OST_Floors, OST_Ceilings], title: { en: Floor or ceiling type, zh: 楼板或天花板类型 }, words: use|using|用|类型 }
  height:
    type: length
    optional: true
    words: at|height|at a height of|offset|高度|偏移|above the level|above|raised|抬高|离地
    title: { en: Height above the level, zh: 距标高的高度 }
