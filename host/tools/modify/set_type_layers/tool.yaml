format: 1
title: { en: Edit a type's layers, zh: 编辑类型的构造层 }
description:
  en: Changes, adds or removes a layer of a wall, floor, roof or ceiling type. Layers count from the outside or the top.
  zh: 修改、添加或删除墙、楼板、屋顶或天花板类型的构造层。层号从外侧或顶部算起。
effect: write
asks:
  - <set>|<create>|<delete>|<swap>|edit|add|insert|remove|delete|编辑|添加|增加|插入|删除|去掉|thicken|thin|bump|
    increase|reduce|改|改成|改为|换成|加|调|删
    + layer|构造层|<layer>|保温层|面层|结构层|找平层|防水层|饰面层
  - up|increase|reduce|thicken|<set>|改|加 + material + named type
idle: thick|type|厚|类型|<set>|as|finish|layer|of|一道|一层|层|做法|构造|assembly|build-up|off
examples:
  - set the thickness of layer 2 of Exterior - Brick 300mm to 120 mm
  - change the material of layer 1 of Concrete Slab 250mm to Softwood
  - remove layer 1 from Concrete Slab 250mm
  - 把 Concrete Slab 250mm 的构造层 1 的厚度改为 70 毫米
  - 删除 Concrete Slab 250mm 的构造层 1
parameters:
  type: { type: type, category: [OST_Walls, OST_Floors, OST_Roofs, OST_Ceilings], title: { en: Type, zh: 类型 } }
  layer: { type: count, min: 1, words: layer|构造层|<layer>, title: { en: Layer number, zh: 层号 } }
  action:
    type: choice
    default: change
    title: { en: Action, zh: 操作 }
    options:
      change: { en: Change it, zh: 修改 }
      add: { en: Add one here, zh: 在此添加 }
      remove: { en: Remove it, zh: 删除 }
    optionWords:
      add: add|insert|添加|增加|插入|加|加上|新增|put in|new|another|extra
      remove: remove|delete|删除|去掉|take…off|take…out|drop|get rid of|删掉|删|移除|<delete>
  thickness: { type: length, min: 0 mm, max: 10 m, optional: true, words: thickness|厚度|thick|厚|层厚, title: { en: Thickness, zh: 厚度 } }
  material: { type: named, kind: material, optional: true, words: material|材质, title: { en: Material, zh: 材质 } }
  use:
    type: choice
    optional: true
    title: { en: Use, zh: 功能 }
    options:
      structure: { en: Structure, zh: 结构 }
      substrate: { en: Substrate, zh: 衬底 }
      insulation: { en: Thermal or air layer, zh: 保温层/空气层 }
      finish1: { en: Finish 1, zh: 面层 1 }
      finish2: { en: Finish 2, zh: 面层 2 }
      membrane: { en: Membrane, zh: 涂膜层 }
    optionWords:
      substrate: substrate|衬底
      insulation: insulation|保温|保温层|隔热
      membrane: membrane|涂膜|防水|防水层
      structure: as structure|structural layer|结构层
