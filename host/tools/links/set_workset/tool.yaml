format: 1
title: { en: Move to a workset, zh: 移至工作集 }
description:
  en: Puts elements of a workshared model in a workset.
  zh: 将工作共享模型中的图元放入指定的工作集。
effect: write
asks:
  - <set>|<move>|assign|put|transfer|放到|放入|分配|归入|移到|移至|should be on|should be in|belong on|belongs on|go on|
    reassign|归到|归|划到|划入|挪到|改到|调到|放进|转到
    + workset|工作集
idle: into|onto|on|in|to|到|为|the wrong|they|wrong|over|都|里|下
examples:
  - move the doors to another workset
  - change the workset of the walls on Level 2
  - assign the pipes to a workset
  - 修改家具的工作集
  - 把选中的图元移到工作集
parameters:
  elements: { type: elements, title: { en: Elements, zh: 图元 } }
  workset: { type: named, kind: workset, title: { en: Workset, zh: 工作集 } }
