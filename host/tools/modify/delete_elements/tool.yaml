format: 1
title: { en: Delete, zh: 删除 }
description:
  en: Deletes elements. The preview lists all that would go with them.
  zh: 删除图元。预览会列出所有将一并删除的内容。
effect: write
actions: [delete]
examples: [erase the selected walls, 删除选中的图元]
parameters:
  elements: { type: elements, title: { en: Elements, zh: 图元 } }
