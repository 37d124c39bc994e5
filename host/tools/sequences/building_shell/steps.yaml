format: 2
steps:
  - when: given(top)
    check: top.elevation > level.elevation
    message: { en: "{top.name} is not above {level.name}.", zh: "{top.name} 不在 {level.name} 之上。" }
    next: { en: "Choose a higher top level.", zh: "请选择更高的顶部标高。" }
  - let:
      isSplit: (given(split) and split == 'yes') or (given(storeys) and storeys > 1)
      # Storeys have a slab each, though their walls be in one lift.
      isOneLift: given(split) and split == 'no'
  - when: isSplit
    check: given(top)
    message: { en: "Building storey by storey needs a top level.", zh: "分层建需要给出顶部标高。" }
    next: { en: "Make the levels first, and give the top one in place of a height.", zh: "请先建好标高，再用顶部标高代替高度。" }
  - let:
      bases: if(isSplit, all(level, levelsBetween(level.elevation, top.elevation)), level)
  - when: isSplit and given(storeys)
    check: storeys == count(bases)
    message:
      en: "From {level.name} to {top.name} there are {count(bases)} storeys, not {storeys}."
      zh: "从 {level.name} 到 {top.name} 是 {count(bases)} 层，不是 {storeys} 层。"
    next: { en: "Choose other levels, or make the missing ones first.", zh: "请改选标高，或先建好缺少的标高。" }
  - when: count(bases) > 1
    check: (not given(slabLevel) or slabLevel == level)
    message: { en: "Storey by storey, each has its slab at its base.", zh: "分层建时，每层楼板位于该层底部。" }
    next: { en: "Leave out the slab’s own level.", zh: "请不要另给楼板标高。" }
  - let:
      # From the line that was measured out to the walls' centre lines.
      grow: if(measured == 'centres', 0, wallType.width / if(measured == 'inside', 2, -2))
      near: if(given(outline), first(outline), if(given(cornerOn) and not given(corner), origin + point(grow, grow), origin))
      far: if(given(outline), near, if(given(corner), corner, near + point(sizeX, sizeY)))
      drawn: if(given(outline), outline, [near, point(near.x, far.y), far, point(far.x, near.y)])
      # Corners that were all given on the centre lines stay where they are.
      corners: outline(drawn, if(given(cornerOn) and (given(outline) or given(corner)), 0, grow))
      edge: outline(corners, max(-grow, 0))
  - title: { en: Storey, zh: 楼层 }
    for: base
    in: bases
    index: storey
    steps:
      - let:
          head: only(given(top), if(storey < count(bases) and not isOneLift, item(bases, storey + 1), top))
      - when: storey == 1 or not isOneLift
        for: start
        in: corners
        index: n
        steps:
          - name: wall
            tool: create_walls
            arguments:
              path: [=start, '=item(corners, n % count(corners) + 1)']
              type: =wallType
              level: =base
              height: =if(given(top), head.elevation - base.elevation, height)
          - when: given(top)
            tool: set_constraints
            arguments: { elements: =wall, top: =head }
      - when: slab == 'yes'
        tool: create_slabs
        arguments:
          outline: =edge
          type: =floorType
          level: =if(given(slabLevel) and count(bases) == 1, slabLevel, base)
  - when: roof == 'yes'
    tool: create_roofs
    arguments:
      outline: =edge
      type: =roofType
      level: =if(given(roofLevel), roofLevel, if(given(top), top, level))
      offset: =only(not given(roofLevel), height)
