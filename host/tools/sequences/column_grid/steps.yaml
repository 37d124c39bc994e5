format: 2
steps:
  - let:
      spansX: if(given(spacingsX), lengths(spacingsX), repeated(if(given(sizeX), sizeX / baysX, spacingX), baysX))
      spansY: if(given(spacingsY), lengths(spacingsY), repeated(if(given(sizeY), sizeY / baysY, spacingY), baysY))
  - check: (not given(baysX) or baysX == count(spansX)) and (not given(baysY) or baysY == count(spansY))
    message:
      en: "The lists give {count(spansX)} by {count(spansY)} bays, which is not the number asked for."
      zh: "所列跨度为 {count(spansX)} × {count(spansY)} 跨，与所给跨数不符。"
    next: { en: "Correct the list, or leave out the number of bays.", zh: "请更正列表，或不填跨数。" }
  - check: min(spansX + spansY) >= 1 mm
    message: { en: "Every bay needs a length above nought.", zh: "每一跨的长度都必须大于零。" }
    next: { en: "Correct the list.", zh: "请更正列表。" }
  - when: given(top)
    check: top.elevation > level.elevation
    message: { en: "{top.name} is not above {level.name}.", zh: "{top.name} 不在 {level.name} 之上。" }
    next: { en: "Choose a higher top level.", zh: "请选择更高的顶部标高。" }
  - let:
      isSplit: (given(split) and split == 'yes') or (given(storeys) and storeys > 1)
      # Storeys have their beams and slabs each, though their columns be in one lift.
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
  - let:
      heads: if(given(top), top, levelsBetween(level.elevation + height - 1 mm, level.elevation + height + 1 mm))
  - when: (beams == 'yes' and not given(beamLevel)) or (slab == 'yes' and not given(slabLevel))
    check: count(heads) > 0
    message: { en: "No level is at the columns’ tops.", zh: "柱顶处没有标高。" }
    next: { en: "Give a top level in place of the height.", zh: "请用顶部标高代替高度。" }
  - when: count(bases) > 1
    check: (not given(beamLevel) or beamLevel == item(bases, 2)) and (not given(slabLevel) or slabLevel == item(bases, 2))
    message: { en: "Storey by storey, beams and slabs are at the top of each.", zh: "分层建时，梁和楼板位于每层柱顶。" }
    next: { en: "Leave out their own levels.", zh: "请不要另给梁或楼板的标高。" }
  - when: grids == 'yes'
    tool: axis_grid
    arguments:
      origin: =origin
      spacingX: =spacingX
      spacingsX: =spacingsX
      sizeX: =sizeX
      baysX: =baysX
      spacingY: =spacingY
      spacingsY: =spacingsY
      sizeY: =sizeY
      baysY: =baysY
      namesX: =namesX
      namesY: =namesY
      extension: =extension
  - title: { en: Storey, zh: 楼层 }
    for: base
    in: bases
    index: storey
    steps:
      - let:
          head: if(storey < count(bases), item(bases, storey + 1), heads)
      - when: storey == 1 or not isOneLift
        for: y
        in: running(spansY)
        steps:
          - for: x
            in: running(spansX)
            steps:
              - tool: place_columns
                arguments:
                  points: ['=origin + point(x, y)']
                  type: =columnType
                  level: =base
                  top: =only(given(top), if(isOneLift, heads, head))
                  height: =height
      - when: beams == 'yes'
        steps:
          - let:
              beamsOn: if(given(beamLevel) and count(bases) == 1, beamLevel, first(head))
          - when: beamsAlong != 'y'
            for: y
            in: running(spansY)
            steps:
              - for: span
                in: spansX
                index: bay
                steps:
                  - let:
                      start: origin + point(item(running(spansX), bay), y)
                  - tool: place_beams
                    arguments: { path: [=start, '=start + point(span, 0)'], type: =beamType, level: =beamsOn }
          - when: beamsAlong != 'x'
            for: x
            in: running(spansX)
            steps:
              - for: span
                in: spansY
                index: bay
                steps:
                  - let:
                      start: origin + point(x, item(running(spansY), bay))
                  - tool: place_beams
                    arguments: { path: [=start, '=start + point(0, span)'], type: =beamType, level: =beamsOn }
      - when: slab == 'yes'
        steps:
          - let:
              far: origin + point(sum(spansX), sum(spansY))
              corners: '[origin, point(origin.x, far.y), far, point(far.x, origin.y)]'
          - tool: create_slabs
            arguments:
              outline: =outline(corners, if(given(overhang), overhang, 0))
              type: =floorType
              level: =if(given(slabLevel) and count(bases) == 1, slabLevel, first(head))
