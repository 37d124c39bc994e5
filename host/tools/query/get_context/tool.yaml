format: 1
title: { en: About this model, zh: 模型概况 }
description:
  en: The open document, its units and language, the active view, the selection, and what the model holds.
  zh: 当前文档、单位、语言、活动视图、选择集，以及模型包含的内容。
effect: read
actions: [context]
examples: [what is in this model, which units does the project use, which file is open, give me an overview, 这个模型里有什么, 项目单位是什么]
