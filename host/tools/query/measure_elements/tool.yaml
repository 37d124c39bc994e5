format: 1
title: { en: Measure, zh: 测量 }
description:
  en: The extents of elements, their distance from others, the clear height of rooms, or the compass direction that they face.
  zh: 图元的外包尺寸、与其他图元的距离、房间的净高，或图元的朝向。
effect: read
asks:
  - measure|extent|bounding box|overall size|测量|量一下|外包尺寸|包围盒|bounding size|overall dimension|
    overall bounding size|footprint size|量|量量|总体尺寸|外轮廓尺寸|外形尺寸|整体尺寸
  - distance|how far|gap|距离|多远|间距|how far apart|how close|clearance between|相距|隔多远|隔了多远|净距
  - clear height|headroom|head room|净高|净空|clear headroom|ceiling clearance|floor to ceiling|floor-to-ceiling|
    clearance height|净空高度|室内净高
  - facing|face|orientation|which way|compass direction|朝向|朝哪|faces|oriented|which direction|what direction|面向|
    朝什么方向
idle: between|apart|away|direction|之间|有|到|方向|overall|clear|have we got|each|point|look|compass|是多少|分别|哪个|
  哪边|什么|多高|多少
examples:
  - how far is D101 from D102
  - distance between C1-A1 and C1-A2
  - clear height of the rooms on Level 2
  - which way do the windows on Level 1 face
  - measure the extents of the stairs
  - 二层房间的净高
  - 一层窗的朝向
parameters:
  elements: { type: elements, title: { en: Elements, zh: 图元 } }
  measure:
    type: choice
    default: extents
    title: { en: Measure, zh: 测量内容 }
    options:
      extents: { en: Extents, zh: 外包尺寸 }
      distance: { en: Distance, zh: 距离 }
      headroom: { en: Clear height, zh: 净高 }
      facing: { en: Facing, zh: 朝向 }
    optionWords:
      extents: extent|bounding box|overall size|外包尺寸|包围盒|bounding size|overall dimension|overall bounding size|
        footprint size|总体尺寸|外轮廓尺寸|外形尺寸|整体尺寸
      distance: distance|how far|gap|距离|多远|间距|how far apart|how close|clearance between|相距|隔多远|隔了多远|净距
      headroom: clear height|headroom|head room|净高|净空|clear headroom|ceiling clearance|floor to ceiling|
        floor-to-ceiling|clearance height|净空高度|室内净高
      facing: facing|face|orientation|which way|compass direction|朝向|朝哪|oriented|which direction|what direction|
        面向|朝什么方向
  to: { type: elements, optional: true, words: to|from|and|到|离|与|和|跟|距|至, title: { en: Distance to, zh: 量至 } }
