format: 1
title: { en: Pin or unpin, zh: 锁定或解锁 }
description:
  en: Pins elements so that they cannot be moved, or unpins them.
  zh: 锁定图元以防移动，或将其解锁。
effect: write
asks:
  - pin|unpin|lock|unlock|锁定|解锁|取消锁定|解除锁定|un-pin|钉住|钉上|固定|固定住|锁住|锁上|锁一下|解开
idle: in place|down|position|all|位置|都|link|链接
examples: [pin all the grids, unpin the selection, lock the columns on Level 1, 锁定所有轴网, 解锁选中的图元]
parameters:
  elements: { type: elements, title: { en: Elements, zh: 图元 } }
  state:
    type: choice
    title: { en: Action, zh: 操作 }
    options:
      pin: { en: Pin, zh: 锁定 }
      unpin: { en: Unpin, zh: 解锁 }
    optionWords: { pin: pin|lock|锁定|钉住|钉上|固定|固定住|锁住|锁上|锁一下, unpin: unpin|unlock|解锁|取消锁定|解除锁定|un-pin|解开 }
