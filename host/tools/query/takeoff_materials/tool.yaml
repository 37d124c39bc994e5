format: 1
title: { en: Material takeoff, zh: 材质用量 }
description:
  en: The area and volume of each material in some elements, or in the whole model.
  zh: 统计图元或整个模型中每种材质的面积和体积。
effect: read
asks:
  - material|材质|材料
    + takeoff|take off|quantity|volume|area|amount|usage|how much|breakdown|用量|工程量|提取|体积|面积|统计|算量|m2|m3|
    square metre|square meter|cubic metre|cubic meter|square feet|cubic yard|total|qto|bom|多少|平米|平方米|立方|方量|
    清单|汇总|多少方|用了多少
  - made of|made from|什么材质|什么材料|用了哪些材质|用了哪些材料
  - material takeoff|材料表|材料清单|材质提取
  - quantity|volume|area + for each material|of each material|by material|per material
idle: each material|by|per|each|total|used|use|calculate|area|volume|每种|各|按|计算|用了|面积|体积|of each|m2|m3|
  square metre|square meter|cubic metre|cubic meter|quantity|need|there|whole|各种|各类|一共|总共|平米|平方米|立方|
  立方米|方|算一下|用量|工程量|整个
examples:
  - material takeoff of the walls on Level 1
  - material volumes of the slabs
  - material quantities
  - what are the columns made of
  - 统计墙的材质用量
  - 二层楼板的材料工程量
parameters:
  elements: { type: elements, optional: true, title: { en: Elements (or the whole model), zh: 图元（默认整个模型） } }
  material: { type: named, kind: material, optional: true, title: { en: Only this material, zh: 仅此材质 } }
