format: 1
title: { en: Copy, zh: 复制 }
description:
  en: Copies elements by an offset, once or as a row at that spacing.
  zh: 按偏移量复制图元，可复制一次或按该间距阵列。
effect: write
actions: [copy]
examples: [duplicate this desk 2 m east, array the selected column 4 times at 6 m north, 把选中的图元向北复制 3 份]
parameters:
  elements: { type: elements, title: { en: Elements, zh: 图元 } }
  offset: { type: offset, title: { en: Distance and direction, zh: 距离和方向 } }
  count: { type: count, default: 1, min: 1, max: 1000, title: { en: Copies, zh: 份数 } }
