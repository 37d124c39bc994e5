format: 1
title: { en: Move, zh: 移动 }
description:
  en: Moves elements by a distance in a direction. East is +X and north is +Y, by project north.
  zh: 将图元沿某个方向移动一段距离。按项目北，东为 +X，北为 +Y。
effect: write
actions: [move]
examples: [shift the selection 300 mm north, nudge this column to the left, 把选中的墙向西移 1 米]
parameters:
  elements: { type: elements, title: { en: Elements, zh: 图元 } }
  offset: { type: offset, title: { en: Distance and direction, zh: 距离和方向 } }
