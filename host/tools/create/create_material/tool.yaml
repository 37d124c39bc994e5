format: 1
title: { en: Create a material, zh: 创建材质 }
description:
  en: Makes a material with a colour and a transparency, or a copy of another, which keeps its patterns and appearance.
  zh: 创建带颜色和透明度的材质，或复制现有材质（保留其填充图案和外观）。
effect: write
asks:
  - <create>|<copy> + material|材质|材料
  - <copy> + material
idle: 一个|<create>|<copy>|a copy of|make it|in|with|and|set|of|颜色|色
examples:
  - create a material called Oak
  - create a material called "Red Paint" with colour red
  - duplicate the material Facing Brick as "Yellow Brick"
  - 新建一个名为“橡木”的材质
  - 复制材质 Facing Brick，命名为“黄砖”
parameters:
  name:
    type: text
    roles: [name]
    words: called|named|as|名为|命名为|叫|name it|call it|call the copy|名字叫|名称|取名|叫做|命名|改名为|名字
    title: { en: Name, zh: 名称 }
  source:
    type: named
    kind: material
    optional: true
    words: from|like|based on|基于|copy of|copied from|starting from|复制|参照
    title: { en: As a copy of, zh: 复制自 }
  colour:
    type: text
    optional: true
    words: colour|color|coloured|colored|颜色|<colour>
    title: { en: 'Colour, such as red or #AA644B', zh: '颜色（如红色或 #AA644B）' }
  transparency:
    type: count
    min: 0
    max: 100
    optional: true
    words: transparency|透明度|<percent>|transparent|透明
    title: { en: 'Transparency, 0 to 100', zh: 透明度（0 至 100） }
