format: 1
title: { en: Select elements, zh: 选择图元 }
description:
  en: Replaces, extends or reduces the selection, and zooms to it.
  zh: 替换、增加或减少选择集，并缩放到所选图元。
effect: ui
actions: [select]
examples: [select the exterior walls, highlight every window, zoom to the kitchen, 选中所有结构柱]
parameters:
  elements: { type: elements, title: { en: Elements, zh: 图元 } }
  mode:
    type: choice
    default: replace
    title: { en: Selection, zh: 选择方式 }
    options:
      replace: { en: Only these, zh: 仅这些 }
      add: { en: Add to selection, zh: 加入选择集 }
      remove: { en: Remove from selection, zh: 移出选择集 }
