format: 2
steps:
  - when: given(top)
    check: top.elevation > level.elevation
    message: { en: "{top.name} is not above {level.name}.", zh: "{top.name} 不在 {level.name} 之上。" }
    next: { en: "Choose a higher top level.", zh: "请选择更高的顶部标高。" }
  - let:
      rise: if(given(top), top.elevation - level.elevation, height)
      spans: if(given(widths), lengths(widths), repeated(width, count))
      # Sizes between faces are a wall's thickness short of those between centre lines.
      pad: if(measured == 'inside', wallType.width, 0)
      hasCorridor: corridor != 'none'
      doorsOn: if(doors > 0 and given(doorSide), doorSide, 'none')
      windowsOn: if(windows > 0 and given(windowSide), windowSide, 'none')
      leading: if(hasCorridor and corridor != 'middle', corridor, if(doorsOn != 'none', doorsOn, windowsOn))
      runsEast: if(given(runs), runs == 'x', leading != 'east' and leading != 'west')
      near: if(runsEast, 'south', 'west')
      far: if(runsEast, 'north', 'east')
  - check: not given(count) or count == count(spans)
    message:
      en: "The list has {count(spans)} widths for {count} rooms."
      zh: "列出了 {count(spans)} 个开间，而房间是 {count} 间。"
    next: { en: "Correct the list, or leave out the number.", zh: "请更正列表，或不填间数。" }
  - check: min(min(spans), depth, if(hasCorridor, corridorWidth, depth)) + pad > wallType.width
    message:
      en: "Walls {wallType.width} thick leave no room inside."
      zh: "墙厚 {wallType.width}，内部已没有空间。"
    next: { en: "Give a larger size.", zh: "请加大尺寸。" }
  - for: side
    in: '[leading, doorsOn, windowsOn]'
    steps:
      - check: side == 'none' or side == near or side == far
        message:
          en: "The corridor, doors and windows must be on the row’s two long sides."
          zh: "走廊和门窗必须位于这排房间的两条长边。"
        next: { en: "Change a side, or the way that the row runs.", zh: "请改选方位或排列方向。" }
  - when: corridor == 'middle'
    check: doorsOn == 'none' and windowsOn == 'none'
    message: { en: "With two rows, doors face the corridor and windows away from it.", zh: "两排房间时，门朝走廊，窗在外侧。" }
    next: { en: "Leave out their sides.", zh: "请不要另给门窗方位。" }
  - let:
      start: if(given(cornerOn), origin, origin - point(pad, pad) / 2)
      along: if(runsEast, 0 deg, 90 deg)
      across: 90 deg - along
      whole: sum(spans) + count(spans) * pad
      # The rows and the corridor are strips, counted from the south or west.
      hall: if(not hasCorridor, 0, if(corridor == near, 1, 2))
      deep: depth + pad
      wide: if(hasCorridor, corridorWidth + pad, 0 mm)
      strips: if(hall == 0, [deep], if(hall == 1, [wide, deep], if(corridor == 'middle', [deep, wide, deep], [deep, wide])))
  # Outer walls run clockwise, which turns their outer faces out. The corridor's two run so that their doors swing alike.
  - title: { en: Long walls, zh: 纵墙 }
    for: out
    in: running(strips)
    index: line
    steps:
      - let:
          one: start + polar(out, across)
          other: one + polar(whole, along)
      - name: longWall
        tool: create_walls
        arguments:
          path: =if((line > 1 and line != hall) == runsEast, [one, other], [other, one])
          type: =wallType
          level: =level
          height: =rise
  - title: { en: Cross walls, zh: 横墙 }
    for: strip
    in: strips
    index: row
    steps:
      - for: past
        in: running(spans)
        index: n
        steps:
          - let:
              one: start + polar(item(running(strips), row), across) + polar(past + (n - 1) * pad, along)
              other: one + polar(strip, across)
          - when: row != hall or (corridorEnds == 'closed' and (n == 1 or n > count(spans)))
            name: crossWall
            tool: create_walls
            arguments: { path: '=if((n == 1) == runsEast, [one, other], [other, one])', type: =wallType, level: =level, height: =rise }
  - when: given(top)
    tool: set_constraints
    arguments: { elements: '=all(longWall, crossWall)', top: =top }
  - title: { en: Rooms, zh: 房间 }
    for: strip
    in: strips
    index: row
    steps:
      - let:
          middle: start + polar(item(running(strips), row) + strip / 2, across)
          # Which long wall: that of the strip's own number is its south or west one.
          doorLine: row + if(if(doorsOn == 'none', row < hall, doorsOn == far), 1, 0)
          windowLine: row + if(if(windowsOn == 'none', row > hall, windowsOn == far), 1, 0)
      - when: row == hall and corridorEnds == 'closed'
        tool: place_rooms
        arguments: { level: =level, points: ['=middle + polar(whole / 2, along)'] }
      - when: row != hall
        for: span
        in: spans
        index: n
        steps:
          - let:
              past: item(running(spans), n) + (n - 1) * pad
              # Doors and windows in one wall take equal shares of it, the doors first.
              isShared: doorLine == windowLine and placing == 'even'
              doorStep: (span + pad) / max(doors + if(isShared, windows, 0), 1)
              windowStep: (span + pad) / max(windows + if(isShared, doors, 0), 1)
          - check: (doors == 0 or doorType.width <= doorStep - wallType.width) and (windows == 0 or windowType.width <= windowStep - wallType.width)
            message:
              en: "The doors or windows do not fit in a room {span} wide."
              zh: "门窗在 {span} 的开间内放不下。"
            next: { en: "Give fewer, narrower types or wider rooms.", zh: "请减少数量、改用更窄的类型或加大开间。" }
          - for: line
            in: '[row, row + 1]'
            steps:
              - when: (doors > 0 and line == doorLine) or (windows > 0 and line == windowLine)
                tool: openings_along_wall
                arguments:
                  wall: =made(longWall, line)
                  doors: =if(line == doorLine, doors, 0)
                  doorType: =doorType
                  doorSpacing: =doorStep
                  doorOffset: =past + doorStep / 2
                  doorFrom: =if(runsEast, 'west', 'south')
                  windows: =if(line == windowLine, windows, 0)
                  windowType: =windowType
                  sill: =sill
                  windowSpacing: =windowStep
                  windowOffset: =past + (if(isShared, doors, 0) + 0.5) * windowStep
                  windowFrom: =if(runsEast, 'west', 'south')
          - tool: place_rooms
            arguments: { level: =level, points: ['=middle + polar(past + (span + pad) / 2, along)'], name: =name }
