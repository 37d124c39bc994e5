format: 2
steps:
  - let:
      total: if(given(elevations), count(lengths(elevations)), count)
  - check: not given(count) or count == total
    message:
      en: "The list has {total} elevations for {count} levels."
      zh: "列出了 {total} 个高程，而标高是 {count} 个。"
    next: { en: "Correct the list, or leave out the number.", zh: "请更正列表，或不填数量。" }
  - for: n
    repeat: total
    steps:
      - name: level
        tool: create_levels
        arguments:
          elevation: >-
            =if(given(elevations), item(lengths(elevations), n),
            if(given(elevation), elevation + if(n > 1, (n - 1) * storeyHeight, 0),
            if(given(above), above.elevation + n * storeyHeight, below.elevation - n * storeyHeight)))
          name: =only(given(names), item(series(names, total), n))
  - when: sheets == 'yes'
    steps:
      - tool: plans_on_sheets
        arguments: { levels: =level, titleBlock: =titleBlock, number: =number, scale: =scale, name: '{level}' }
    otherwise:
      - when: plans == 'yes'
        for: each
        in: level
        steps:
          - tool: create_plan_views
            arguments: { levels: =each, scale: =scale }
