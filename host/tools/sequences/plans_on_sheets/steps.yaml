format: 2
steps:
  - name: plans
    tool: create_plan_views
    arguments: { levels: =levels, name: =name, scale: =scale }
  - check: count(plans) == count(levels)
    message: { en: "A floor plan has such a name already.", zh: "已有同名的楼层平面。" }
    next: { en: "Give another name, with {{level}} in it.", zh: "请另给一个含 {{level}} 的名称。" }
  - name: sheets
    tool: create_sheets
    arguments: { views: =plans, titleBlock: =titleBlock, number: =number }
  - for: plan
    in: plans
    index: n
    steps:
      - tool: place_views
        arguments:
          views: =plan
          sheets: =item(sheets, n)
          tooLarge: =only(not given(scale), 'rescale')
