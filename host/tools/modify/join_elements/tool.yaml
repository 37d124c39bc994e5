format: 1
title: { en: Join geometry, zh: 连接几何图形 }
description:
  en: Joins the geometry of elements that touch, unjoins them, or switches which one cuts the other.
  zh: 连接相互接触的图元的几何图形、取消连接，或切换连接顺序。
effect: write
asks:
  - <swap>|switch + join order
  - join|unjoin|连接几何|连接几何图形|取消连接|连接顺序|join geometry|unjoined|un-join|disjoin|断开连接|解除连接|
    几何连接|扣减|取消…连接|解除…连接
  - switch|swap|reverse|切换|flip|change|调换|反转|对调|改
    + join order|cutting order|cut order|连接顺序|joining order|剪切顺序|扣减顺序|扣减关系
  - 连接 + 几何图形|几何|起来|在一起
idle: geometry|together|between|几何图形|几何|起来|touch|that touch|where they meet|where they touch|touching|they|meet|
  intersecting|overlapping|相交|接触|反了|一下|切换|switch|swap|reverse|互相|做|剪切关系|关系
examples:
  - join the columns with the slabs
  - join the walls on Level 1 to the slabs
  - unjoin the walls from the slabs
  - switch the join order of the walls and the slabs
  - 把柱和楼板连接起来
  - 取消连接墙和楼板
parameters:
  elements: { type: elements, title: { en: Elements, zh: 图元 } }
  others: { type: elements, optional: true, words: with|to|from|and|与|和|cut|跟|同|剪切|切, title: { en: With (or one another), zh: 连接对象（默认彼此之间） } }
  action:
    type: choice
    default: join
    title: { en: Action, zh: 操作 }
    options:
      join: { en: Join, zh: 连接 }
      unjoin: { en: Unjoin, zh: 取消连接 }
      switch: { en: Switch the order, zh: 切换连接顺序 }
    optionWords:
      join: join
      unjoin: unjoin|取消连接|un-join|disjoin|断开连接|解除连接|取消…连接|解除…连接
      switch: join order|cutting order|cut order|连接顺序|joining order|剪切顺序|扣减顺序|扣减关系
