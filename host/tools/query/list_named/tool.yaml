format: 1
title: { en: "List levels, grids, materials and more", zh: 列出标高、轴网、材质等 }
description:
  en: The levels with their elevations, the grids with their ends, or the phases, design options, worksets, materials, view templates, view filters or revisions.
  zh: 所有标高及其高程、所有轴网及其端点，或所有阶段、设计选项、工作集、材质、视图样板、视图过滤器、修订。
effect: read
actions: [list]
asks:
  - phase|design option|workset|material|view template|template|view filter|filter|revision|阶段|设计选项|工作集|材质|
    材料|视图样板|样板|过滤器|修订
idle: project|model|defined|项目|模型|set up|exist|loaded|available|so far|date|description|name|their|建了|设置了|定义|
  已有|名称|列表|start|end|point|start and end point
examples:
  - which storeys does the building have
  - show the grid lines
  - list the materials
  - which phases are there
  - show the worksets
  - list the view templates
  - 有哪些标高
  - 列出所有材质
  - 有哪些工作集
parameters:
  kind:
    type: choice
    title: { en: What, zh: 内容 }
    options:
      levels: { en: Levels, zh: 标高 }
      grids: { en: Grids, zh: 轴网 }
      phases: { en: Phases, zh: 阶段 }
      options: { en: Design options, zh: 设计选项 }
      worksets: { en: Worksets, zh: 工作集 }
      materials: { en: Materials, zh: 材质 }
      templates: { en: View templates, zh: 视图样板 }
      filters: { en: View filters, zh: 视图过滤器 }
      revisions: { en: Revisions, zh: 修订 }
    optionWords:
      phases: phase|阶段
      options: design option|设计选项
      worksets: workset|工作集
      materials: material|材质|材料
      templates: view template|template|视图样板|样板
      filters: view filter|filter|过滤器
      revisions: revision|修订
