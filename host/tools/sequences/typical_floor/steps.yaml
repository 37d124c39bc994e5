format: 2
steps:
  - when: given(top)
    check: top.elevation > level.elevation
    message: { en: "{top.name} is not above {level.name}.", zh: "{top.name} 不在 {level.name} 之上。" }
    next: { en: "Choose a higher top level.", zh: "请选择更高的顶部标高。" }
  - when: given(count)
    for: n
    repeat: count
    steps:
      - let:
          rise: n * storeyHeight
      - name: storey
        tool: create_levels
        arguments:
          elevation: =level.elevation + rise
          name: =only(given(names), item(series(names, count), n))
  - for: target
    in: if(given(count), storey, if(given(top), all(levelsBetween(level.elevation, top.elevation), top), levels))
    steps:
      - tool: copy_to_level
        arguments: { level: =level, target: =target, elements: =elements }
