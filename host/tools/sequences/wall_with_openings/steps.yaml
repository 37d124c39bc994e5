format: 2
steps:
  - when: given(top)
    check: top.elevation > level.elevation
    message: { en: "{top.name} is not above {level.name}.", zh: "{top.name} 不在 {level.name} 之上。" }
    next: { en: "Choose a higher top level.", zh: "请选择更高的顶部标高。" }
  - let:
      rise: if(given(top), top.elevation - level.elevation, height)
      far: >-
        if(given(end), end, start + polar(length,
        if(direction == 'east', 0 deg, if(direction == 'north', 90 deg, if(direction == 'west', 180 deg, 270 deg)))))
  - name: wall
    tool: create_walls
    arguments: { path: [=start, =far], type: =wallType, level: =level, height: =rise }
  - when: given(top)
    tool: set_constraints
    arguments: { elements: =wall, top: =top }
  - when: windows + doors > 0 or given(windowsAt) or given(doorsAt)
    tool: openings_along_wall
    arguments:
      wall: =wall
      windows: =windows
      windowType: =windowType
      sill: =sill
      windowSpacing: =windowSpacing
      windowOffset: =windowOffset
      windowFrom: =windowFrom
      doors: =doors
      doorType: =doorType
      doorSpacing: =doorSpacing
      doorOffset: =doorOffset
      doorFrom: =doorFrom
      windowGap: =windowGap
      windowsAt: =windowsAt
      doorGap: =doorGap
      doorsAt: =doorsAt
      offsetTo: =offsetTo
      placing: =placing
