format: 2
steps:
  - when: given(top)
    check: top.elevation > level.elevation
    message: { en: "{top.name} is not above {level.name}.", zh: "{top.name} 不在 {level.name} 之上。" }
    next: { en: "Choose a higher top level.", zh: "请选择更高的顶部标高。" }
  - let:
      rise: if(given(top), top.elevation - level.elevation, height)
      # From the line that was measured out to the walls' centre lines.
      grow: if(measured == 'centres', 0, wallType.width / if(measured == 'inside', 2, -2))
      # From a corner as it was given in to the line that was measured.
      inset: if(given(cornerOn), point(grow, grow), point(0, 0))
      low: if(given(corner), point(min(origin.x, corner.x), min(origin.y, corner.y)), origin) + inset
      high: if(given(corner), point(max(origin.x, corner.x), max(origin.y, corner.y)) - inset, low + point(sizeX, sizeY))
  - check: min(high.x - low.x, high.y - low.y) + 2 * grow > wallType.width
    message:
      en: "Walls {wallType.width} thick leave no room inside."
      zh: "墙厚 {wallType.width}，内部已没有空间。"
    next: { en: "Give a larger size.", zh: "请加大尺寸。" }
  - check: (doors == 0 or otherDoors == 0 or doorSide != otherDoorSide) and (windows == 0 or otherWindows == 0 or windowSide != otherWindowSide)
    message: { en: "The second wall is the same as the first.", zh: "另一面墙与第一面墙相同。" }
    next: { en: "Choose another wall, or give one number for it.", zh: "请改选另一面墙，或只给一个数量。" }
  - let:
      corners: outline([low, point(low.x, high.y), high, point(high.x, low.y)], grow)
      sides: "['west', 'north', 'east', 'south']"
  - title: { en: Walls, zh: 墙 }
    for: side
    in: sides
    index: n
    key: side
    steps:
      - name: wall
        tool: create_walls
        arguments: { path: ['=item(corners, n)', '=item(corners, n % 4 + 1)'], type: =wallType, level: =level, height: =rise }
  - when: given(top)
    tool: set_constraints
    arguments: { elements: =wall, top: =top }
  - title: { en: Doors and windows, zh: 门窗 }
    for: side
    in: sides
    key: side
    steps:
      - let:
          lowEnd: if(side == 'north' or side == 'south', 'west', 'south')
          hasOtherDoors: otherDoors > 0 and otherDoorSide == side
          hasOtherWindows: otherWindows > 0 and otherWindowSide == side
          hasDoors: doors > 0 and doorSide == side
          hasWindows: >-
            windows > 0 and not hasOtherWindows
            and (windowSide == side or windowSide == 'all' or (windowSide == 'others' and not (hasDoors or hasOtherDoors)))
      - when: hasDoors or hasWindows or hasOtherDoors or hasOtherWindows
        tool: openings_along_wall
        arguments:
          wall: =made(wall, side)
          margin: =wallType.width / 2
          placing: =placing
          offsetTo: =offsetTo
          windowGap: =only(hasWindows, windowGap)
          doors: =if(hasDoors, doors, if(hasOtherDoors, otherDoors, 0))
          doorType: =doorType
          doorOffset: =only(hasDoors and given(doorOffset), doorOffset + grow)
          doorFrom: =if(hasDoors and given(doorFrom), doorFrom, lowEnd)
          windows: =if(hasWindows, windows, if(hasOtherWindows, otherWindows, 0))
          windowType: =windowType
          sill: =sill
          windowSpacing: =only(hasWindows, windowSpacing)
          windowOffset: =only(hasWindows and given(windowOffset), windowOffset + grow)
          windowFrom: =if(hasWindows and given(windowFrom), windowFrom, lowEnd)
  - when: slab == 'yes'
    tool: create_slabs
    arguments: { outline: '=outline(corners, max(-grow, 0))', type: =floorType, level: =level }
  - when: roof == 'yes'
    tool: create_roofs
    arguments:
      outline: =outline(corners, max(-grow, 0))
      type: =roofType
      level: =if(given(top), top, level)
      offset: =height
  - name: room
    tool: place_rooms
    arguments: { level: =level, points: [=(low + high) / 2], name: =name }
  - when: given(number) and count(room) > 0
    tool: set_parameters
    arguments: { elements: =room, field: ROOM_NUMBER, value: =number }
