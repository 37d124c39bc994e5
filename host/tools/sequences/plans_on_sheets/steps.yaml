format: 2
steps:
  - name: upwards
    tool: find_elements
    arguments: { elements: =levels, sortBy: LEVEL_ELEV, order: ascending }
  # One level a round, so that an update with one more level keeps the other sheets.
  - for: level
    in: upwards
    steps:
      - name: plan
        tool: create_plan_views
        arguments: { levels: =level, name: =name, scale: =scale }
      - check: count(plan) == 1
        message: { en: "A floor plan has such a name already.", zh: "已有同名的楼层平面。" }
        next: { en: "Give another name, with {{level}} in it.", zh: "请另给一个含 {{level}} 的名称。" }
      # It takes the first free number from this one on.
      - name: sheet
        tool: create_sheets
        arguments: { views: =plan, titleBlock: =titleBlock, number: =number }
      - tool: place_views
        arguments:
          views: =plan
          sheets: =sheet
          tooLarge: =only(not given(scale), 'rescale')
