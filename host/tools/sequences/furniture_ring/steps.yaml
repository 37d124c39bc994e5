format: 2
steps:
  - let:
      out: if(given(radius), radius, diameter / 2)
      turn: 360 deg / count
  - when: table == 'yes'
    tool: place_instances
    arguments: { type: =tableType, points: [=centre], level: =level }
  - for: n
    repeat: count
    steps:
      - let:
          bearing: startAngle + (n - 1) * turn
      # The one to the south is not turned.
      - tool: place_instances
        arguments: { type: =type, points: ['=centre + polar(out, bearing)'], level: =level, angle: =bearing + 90 deg + angle }
