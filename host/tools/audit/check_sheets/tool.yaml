format: 1
title: { en: Pre-issue check, zh: 出图前检查 }
description:
  en: Checks sheets for emptiness, blank title block fields, overlaps and missing revisions, and audits what they show. Unless you name fields, it wants who drew, checked, designed and approved each, and its issue date.
  zh: 检查图纸是否为空、图框信息是否漏填、视口是否重叠、是否缺少修订，并审查图纸上显示的内容。未指定字段时，检查绘图员、审图员、设计者、审核者和发布日期。
effect: read
asks:
  - pre-issue|preissue|preflight|pre-flight|before issue|before issuing|ready to issue|ready for issue|出图前|发图前|
    出图检查|pre issue|ready to go out|ready to go|ready to print|ready to send|ready to publish|good to issue|
    good to go|issue-ready|before we issue|before they go out|出图之前|发图之前|能出图|可以出图|能不能出图|审图|
    fit to issue|fit for issue|ok to issue|okay to issue
  - check|audit|review|检查|审查|审核|<check> + sheet|图纸|drawing|drawing set|title block|titleblock|图签|图框|标题栏
  - blank|empty|missing|unfilled|incomplete|漏填|没填 + title block|titleblock|title block field|图签|标题栏
  - sheet|图纸 + overlapping|overlap|missing revision|missing rev|重叠|漏填|问题
  - anything wrong|what's wrong|problem|issue with + sheet
idle: check|run|do|on|for|检查|做|进行|drawing|go out|to go out|<check>|set|drawing set|title block|titleblock|field|
  info|information|filled in|filled out|have|blank|empty|empty sheet|missing|missing revision|overlapping|overlap|
  overlapping viewport|viewport|problem|issue|anything|wrong|complete|all|carry|signed|图签|图框|标题栏|信息|漏填|没填|
  填写|填全|视口|重叠|空图|空白|问题|是否|有没有|这张图纸|缺|no|设计|校对|审核|签名|签字|should
examples: [check the sheets, pre-issue check of the selected sheets, are the sheets ready to issue, 出图前检查, 检查所有图纸]
parameters:
  sheets: { type: elements, category: OST_Sheets, default: { filter: { category: OST_Sheets } }, title: { en: Sheets, zh: 图纸 } }
  revision: { type: named, kind: revision, optional: true, title: { en: Must have the revision, zh: 须包含的修订 } }
  fields: { type: fields, of: sheets, optional: true, words: field|字段, title: { en: Title block fields, zh: 图框字段 } }
