format: 1
title: { en: Layers of a type, zh: 类型的构造层 }
description:
  en: The layers of wall, floor, roof or ceiling types, with their materials and thicknesses.
  zh: 墙、楼板、屋顶或天花板类型的各构造层及其材质和厚度。
effect: read
asks:
  - layer|build-up|buildup|build up|makeup|compound structure|composition|构造层|构造|做法|结构层次|make-up|make up|
    made up of|assembly|layering|wall structure|construction of|构造做法|分层|层次|几层|哪几层|make-ups|build-ups|
    goes into|go into
  - made of|made from|consist of|composed of|how thick|多厚|组成|构成 + named type
  - 每层|各层 + named type
idle: type|material|thickness|have|类型|材质|厚度|每层|各层|多厚|each layer|<list>|insulation|core|finish|structure|
  thick|how thick|what|go into|in|through|layer by layer|each|保温|保温层|面层|结构层|材料|分别|组成|是什么|由
examples:
  - show the layers of the exterior walls
  - what is the build-up of the roof
  - layers of Concrete Slab 250mm
  - 外墙的构造层有哪些
  - 查看楼板的构造做法
parameters:
  elements: { type: elements, optional: true, title: { en: The types of these elements, zh: 这些图元的类型 } }
  type: { type: type, category: [OST_Walls, OST_Floors, OST_Roofs, OST_Ceilings], optional: true, title: { en: Or this type, zh: 或此类型 } }
