format: 1
title: { en: Create sections, zh: 创建剖面 }
description:
  en: >-
    Makes a section along or across each element, at most 100, or along a line. Along a wall it stands outside and faces
    the wall. Otherwise it cuts through the middle and looks to the left of the line; an element with no line is taken
    to run west to east. A grid or a line is cut through all levels.
  zh: 沿每个图元或横穿它创建剖面（最多 100 个），或沿一条线创建。沿墙时位于墙外并朝向墙；其他情况从中间剖切并看向线的左侧，没有线的图元按自西向东处理。轴网和线贯穿所有标高。
effect: write
asks:
  - <create>|create|cut|generate|take|slice|切|剖|拉
    + section|section view|cross section|wall section|wall elevation|剖面|剖面图|剖面视图|横剖面|building section|
    long section|longitudinal section|横剖|纵剖|纵剖面|墙身剖面
  - section|cross section + through|along|across
idle: new|one|每个|每面|各|cut|through|looking|line|far clip|一道|过|穿过|经过|位置|处|切|剖切
examples:
  - create a section along grid B
  - cut a section across the selected walls
  - create sections through the stairs
  - create a section from (0, 3000) to (30000, 3000)
  - 沿选中的墙创建剖面
  - 为楼梯创建剖面
parameters:
  elements: { type: elements, optional: true, title: { en: Elements, zh: 图元 } }
  line: { type: points, min: 2, max: 2, optional: true, title: { en: Or a line, zh: 或一条线 } }
  direction:
    type: choice
    default: along
    options: { along: { en: Along, zh: 沿图元 }, across: { en: Across, zh: 横穿图元 } }
    optionWords:
      along: along|parallel to|long section|longitudinal section|沿|沿着|纵剖|纵剖面
      across: across|perpendicular to|cross section|横穿|垂直于|横剖面|横剖|横切|transverse
    title: { en: Direction, zh: 方向 }
  depth: { type: length, min: 100 mm, default: 3 m, words: depth|deep|深度|far clip|far clip offset|view depth|远剪裁|视深, title: { en: Depth, zh: 深度 } }
  margin: { type: length, min: 10 mm, default: 1 m, words: margin|边距, title: { en: Margin, zh: 边距 } }
  name: { type: text, default: 'Section at {name}', words: named|called|名为|命名为|call it|name it|叫|命名|名字叫, title: { en: Name or pattern, zh: 名称或格式 } }
oneOf: [[elements, line]]
