format: 1
title: { en: Purge unused, zh: 清除未使用项 }
description:
  en: Deletes unused families, types, materials, view templates or filters. Revit decides which families, types and materials are unused. A purge may free more, so it can pay to run it again.
  zh: 删除未使用的族、类型、材质、视图样板或过滤器。族、类型和材质是否未使用由 Revit 判定。清除后可能又出现未使用项，可再运行一次。
effect: write
asks:
  - purge|清除未使用|清理未使用|清理未用|瘦身|瘦瘦身
  - <delete>|clean up|清理|清除|clean|clean…up|clear|clear…out|清|清掉|清一下|清理掉
    + unused|未使用|未使用的|没用到的|<unused>|aren't assigned|not assigned|aren't assigned to anything|not applied|
    aren't applied|aren't in use|isn't in use
    + family|material|template|view template|filter|view filter|content|族|材质|样板|视图样板|过滤器|type|family type|
    item|stuff|everything|类型|族类型|项|东西|内容|材料
idle: unused|not used|model|project|from|content|item|未使用|未使用的|模型|项|<unused>|<delete>|any|that|are|we're|
  stuff|slim…down|lighten|shrink|file size|to slim|clean…up|文件|瘦身|瘦瘦身|清理|所有|东西|aren't assigned|
  not assigned|aren't assigned to anything|not applied|aren't applied|aren't in use|isn't in use
examples: [purge unused families, purge the model, purge unused door types, delete unused view templates, 清除未使用的族, 清理未使用的材质]
parameters:
  kind:
    type: choice
    default: types
    title: { en: Purge, zh: 清除 }
    options:
      types: { en: Types and families, zh: 类型和族 }
      families: { en: Only whole families, zh: 仅整个族 }
      materials: { en: Materials, zh: 材质 }
      templates: { en: View templates, zh: 视图样板 }
      filters: { en: Filters, zh: 过滤器 }
      all: { en: All of these, zh: 以上全部 }
    optionWords:
      types: type|family type|families and types|types and families|类型|族类型|族和类型
      families: family|族
      materials: material|材质|材料
      templates: template|view template|样板|视图样板
      filters: filter|view filter|过滤器|视图过滤器
      all: everything|all kinds|全部内容|所有内容
  category: { type: category, optional: true, title: { en: Only types and families of, zh: 仅限此类别的类型和族 } }
