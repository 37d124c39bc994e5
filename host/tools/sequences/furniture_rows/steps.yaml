format: 2
steps:
  - check: not (given(gapX) or given(gapY)) or angle % 90 deg == 0
    message: { en: "A gap is measured only between pieces that are square to the rows.", zh: "只有与排方向正交的家具才能按净距布置。" }
    next: { en: "Give the spacings from centre to centre.", zh: "请给出中心到中心的间距。" }
  # The first is placed before the others, to be measured.
  - name: model
    tool: place_instances
    arguments: { type: =type, points: [=origin], level: =level, angle: =angle }
  - let:
      wide: reach(model, 0 deg) + reach(model, 180 deg)
      deep: reach(model, 90 deg) + reach(model, 270 deg)
      stepX: if(countX == 1, wide, if(given(gapX), wide + gapX, spacingX))
      stepY: if(countY == 1, deep, if(given(gapY), deep + gapY, spacingY))
      toChair: >-
        if(not given(chairSide), angle - 90 deg,
        if(chairSide == 'east', 0 deg, if(chairSide == 'north', 90 deg, if(chairSide == 'west', 180 deg, 270 deg))))
  # A turned piece's box is larger than it is.
  - when: angle % 90 deg == 0
    check: stepX >= wide - 1 mm and stepY >= deep - 1 mm
    message:
      en: "Each takes {wide} by {deep}, so at these spacings they would overlap."
      zh: "每件占 {wide} × {deep}，按此间距会互相重叠。"
    next: { en: "Give the spacings from centre to centre.", zh: "请给出中心到中心的间距。" }
  - for: row
    repeat: countY
    steps:
      - for: n
        repeat: countX
        steps:
          - let:
              spot: >-
                origin + point((n - 1) * if(headingX == 'east', stepX, -stepX),
                (row - 1) * if(headingY == 'north', stepY, -stepY))
          - when: row > 1 or n > 1
            tool: place_instances
            arguments: { type: =type, points: [=spot], level: =level, angle: =angle }
          - when: chairs == 'yes'
            tool: place_instances
            arguments:
              type: =chairType
              points: ['=spot + polar(if(given(chairOffset), chairOffset, reach(model, toChair)), toChair)']
              level: =level
              angle: =toChair + 90 deg + chairAngle
