format: 1
title: { en: List links, zh: 列出链接 }
description:
  en: The linked Revit models and the linked or imported CAD files, with their status, path and owning view.
  zh: 链接的 Revit 模型以及链接或导入的 CAD 文件，含状态、路径和所属视图。
effect: read
asks:
  - linked|linked in|linked into|imported into
  - link|linked model|linked file|revit link|rvt link|cad link|cad import|cad file|imported cad|dwg|xref|链接|链接模型|
    链接文件|CAD|imported|cad|rvt|导入的cad|外部参照|参照文件
idle: loaded|status|path|import|imported|model|project|and|导入|状态|路径|文件|模型|和|into|all|it|<check>|unloaded|
  not loaded|not found|missing|broken|lost|up to date|file|file path|where|from|rather than|instead of|versus|vs|revit|
  view|which view|in which view|they|point to|location|saved|stored|丢失|未载入|载入|加载|卸载|失效|找不到|正常|图|视图|
  哪个视图|还是|位置|外部|pathed|this
examples: [list the links, which linked models are loaded, are there any CAD imports, 有哪些链接模型, 列出导入的 CAD 文件]
