format: 2
steps:
  - check: doors + windows > 0
    message: { en: "There are no doors or windows to place.", zh: "没有要放置的门或窗。" }
    next: { en: "Say how many of either.", zh: "请给出门或窗的数量。" }
  - check: not (given(doorSpacing) and given(doorGap)) and not (given(windowSpacing) and given(windowGap))
    message: { en: "Both a spacing and the wall between openings are given.", zh: "同时给出了中心间距和洞口间的墙宽。" }
    next: { en: "Leave out one of them.", zh: "请只保留其中一个。" }
  - check: >-
      not (given(doorsAt) and (given(doorOffset) or given(doorSpacing) or given(doorGap)))
      and not (given(windowsAt) and (given(windowOffset) or given(windowSpacing) or given(windowGap)))
    message: { en: "The list of distances already places each opening.", zh: "所列距离已确定每个洞口的位置。" }
    next: { en: "Leave out the list, or the first distance, spacing and gap.", zh: "请去掉列表，或去掉起始距离、间距和净距。" }
  - check: abs(distance(wall.start, wall.end) - wall.length) < 1 mm
    message: { en: "The wall is curved.", zh: "这道墙是弧形的。" }
    next: { en: "Choose a straight wall.", zh: "请选择直墙。" }
  - let:
      run: wall.end - wall.start
      span: distance(wall.start, wall.end)
      # With no distances, doors and windows take equal shares of the wall, the doors those in the middle.
      isShared: >-
        doors > 0 and windows > 0 and placing == 'even'
        and not (given(doorOffset) or given(doorSpacing) or given(doorGap) or given(doorsAt))
        and not (given(windowOffset) or given(windowSpacing) or given(windowGap) or given(windowsAt))
      share: span / (doors + windows)
      before: floor(windows / 2)
      # Step is from centre to centre, First is from the end to the first centre, and Lead is positive if that end is the start.
      doorHalf: if(doors > 0 and given(offsetTo), doorType.width / 2, 0)
      doorStep: >-
        if(isShared, share, if(given(doorSpacing), doorSpacing, if(given(doorGap) and doors > 0, doorGap + doorType.width,
        if(given(doorOffset) and doors > 1, (span - 2 * (doorOffset + doorHalf)) / (doors - 1), span / max(doors, 1)))))
      doorFirst: if(isShared, (before + 0.5) * share, if(given(doorOffset), doorOffset + doorHalf, (span - (doors - 1) * doorStep) / 2))
      doorLead: >-
        if(not given(doorFrom), span,
        if(doorFrom == 'west', run.x, if(doorFrom == 'east', -run.x, if(doorFrom == 'south', run.y, -run.y))))
      windowHalf: if(windows > 0 and given(offsetTo), windowType.width / 2, 0)
      windowStep: >-
        if(isShared, share, if(given(windowSpacing), windowSpacing, if(given(windowGap) and windows > 0, windowGap + windowType.width,
        if(given(windowOffset) and windows > 1, (span - 2 * (windowOffset + windowHalf)) / (windows - 1), span / max(windows, 1)))))
      windowFirst: if(isShared, share / 2, if(given(windowOffset), windowOffset + windowHalf, (span - (windows - 1) * windowStep) / 2))
      windowLead: >-
        if(not given(windowFrom), span,
        if(windowFrom == 'west', run.x, if(windowFrom == 'east', -run.x, if(windowFrom == 'south', run.y, -run.y))))
  - check: min(abs(doorLead), abs(windowLead)) >= 1 mm
    message: { en: "The wall has no end on that side.", zh: "这道墙在那个方向没有端头。" }
    next: { en: "Name one of its two ends.", zh: "请指定它两端中的一端。" }
  - check: (not given(doorsAt) or count(lengths(doorsAt)) == doors) and (not given(windowsAt) or count(lengths(windowsAt)) == windows)
    message: { en: "The list of distances is not as long as the number asked for.", zh: "所列距离的个数与要求的数量不符。" }
    next: { en: "Correct the list, or the number.", zh: "请更正列表或数量。" }
  - for: kind
    in: "['door', 'window']"
    key: kind
    steps:
      - let:
          isDoor: kind == 'door'
          isListed: if(isDoor, given(doorsAt), given(windowsAt))
          listed: if(isListed, lengths(if(isDoor, doorsAt, windowsAt)), [span])
      - for: n
        repeat: if(isDoor, doors, windows)
        steps:
          - let:
              type: if(isDoor, doorType, windowType)
              step: if(isDoor, doorStep, windowStep)
              passed: n - 1 + if(isShared and not isDoor and n > before, doors, 0)
              fromEnd: if(isListed, item(listed, n) + if(isDoor, doorHalf, windowHalf), if(isDoor, doorFirst, windowFirst) + passed * step)
              at: if(if(isDoor, doorLead, windowLead) > 0, fromEnd, span - fromEnd)
              reaches: if(isDoor, 0, sill) + type.height
          - check: type.width <= span - 2 * margin
            message:
              en: "{type.name} is {type.width} wide, and the wall has only {span - 2 * margin}."
              zh: "{type.name} 宽 {type.width}，而墙上只有 {span - 2 * margin}。"
            next: { en: "Choose a narrower type, or a longer wall.", zh: "请改用更窄的类型，或加长墙。" }
          - check: isListed or if(isDoor, doors, windows) == 1 or step >= type.width
            message:
              en: "At {step} centres, openings {type.width} wide would overlap."
              zh: "中心间距 {step} 时，宽 {type.width} 的洞口会互相重叠。"
            next: { en: "Give fewer, a wider spacing or a narrower type.", zh: "请减少数量、加大间距或改用更窄的类型。" }
          # A list may be in any order, so each is compared with all before it.
          - when: isListed
            for: earlier
            repeat: n - 1
            steps:
              - check: abs(item(listed, n) - item(listed, earlier)) >= type.width
                message:
                  en: "At {item(listed, earlier)} and {item(listed, n)}, openings {type.width} wide would overlap."
                  zh: "位于 {item(listed, earlier)} 和 {item(listed, n)} 时，宽 {type.width} 的洞口会互相重叠。"
                next: { en: "Correct the list, or choose a narrower type.", zh: "请更正列表，或改用更窄的类型。" }
          - check: min(at, span - at) - type.width / 2 >= margin
            message:
              en: "{type.name}, centred {fromEnd} along a wall of {span}, would run past its end."
              zh: "{type.name} 中心距墙端 {fromEnd}，墙长 {span}，会超出墙端。"
            next: { en: "Give fewer, or other distances.", zh: "请减少数量或调整距离。" }
          - check: reaches <= wall.height
            message:
              en: "{type.name} reaches {reaches}, and the wall is only {wall.height} high."
              zh: "{type.name} 顶部高 {reaches}，而墙高只有 {wall.height}。"
            next: { en: "Lower it, or raise the wall.", zh: "请降低洞口或加高墙。" }
          - when: isDoor
            steps:
              - tool: place_doors
                arguments: { type: =type, host: =wall, points: [=wall.start + run * (at / span)] }
            otherwise:
              - for: door
                repeat: doors
                steps:
                  - let:
                      doorFromEnd: if(given(doorsAt), item(lengths(doorsAt), door) + doorHalf, doorFirst + (door - 1) * doorStep)
                      gap: abs(at - if(doorLead > 0, doorFromEnd, span - doorFromEnd))
                  - check: gap >= (type.width + doorType.width) / 2 or sill >= doorType.height
                    message:
                      en: "Window {n} would overlap door {door}."
                      zh: "第 {n} 樘窗会与第 {door} 樘门重叠。"
                    next:
                      en: "Give their distances from the wall’s end, or put them in different walls."
                      zh: "请给出它们距墙端的距离，或放到不同的墙上。"
              - tool: place_windows
                arguments: { type: =type, host: =wall, points: [=wall.start + run * (at / span)], sill: =sill }
