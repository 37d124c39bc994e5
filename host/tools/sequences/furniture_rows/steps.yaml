format: 2
steps:
  - let:
      toChair: >-
        if(not given(chairSide), angle - 90 deg,
        if(chairSide == 'east', 0 deg, if(chairSide == 'north', 90 deg, if(chairSide == 'west', 180 deg, 270 deg))))
  - for: row
    repeat: countY
    steps:
      - for: n
        repeat: countX
        steps:
          - let:
              spot: origin + point(if(n > 1, (n - 1) * spacingX, 0), if(row > 1, (row - 1) * spacingY, 0))
          - name: piece
            tool: place_instances
            arguments: { type: =type, points: [=spot], level: =level, angle: =angle }
          # A turned piece's box is larger than it is.
          - when: row == 1 and n == 1 and angle % 90 deg == 0
            steps:
              - let:
                  wide: reach(piece, 0 deg) + reach(piece, 180 deg)
                  deep: reach(piece, 90 deg) + reach(piece, 270 deg)
              - check: (countX == 1 or spacingX >= wide - 1 mm) and (countY == 1 or spacingY >= deep - 1 mm)
                message:
                  en: "Each takes {wide} by {deep}, so at these spacings they would overlap."
                  zh: "每件占 {wide} × {deep}，按此间距会互相重叠。"
                next: { en: "Give the spacings from centre to centre.", zh: "请给出中心到中心的间距。" }
          - when: chairs == 'yes'
            tool: place_instances
            arguments:
              type: =chairType
              points: ['=spot + polar(if(given(chairOffset), chairOffset, reach(piece, toChair)), toChair)']
              level: =level
              angle: =toChair + 90 deg + chairAngle
