format: 1
title: { en: Set door swing, zh: 设置门的开向 }
description:
  en: Flips doors to open towards a point, and to be hinged at the end nearer to another. It takes a family to open to its facing side, hinged where its hand starts.
  zh: 翻转门，使其朝指定点开启，合页位于靠近另一点的一端。假定门族朝其面向一侧开启，合页在其左右方向的起端。
effect: write
asks:
  - swing towards|swing…towards|开向
examples: ['swing the selected doors towards (4000, 3000)', '选中的门开向 (4000, 3000)']
parameters:
  doors: { type: elements, category: OST_Doors, title: { en: Doors, zh: 门 } }
  towards: { type: point, title: { en: Opens towards, zh: 开启朝向 } }
  hinge: { type: point, optional: true, words: hinge|hinged near|合页, title: { en: Hinged near, zh: 合页靠近 } }
