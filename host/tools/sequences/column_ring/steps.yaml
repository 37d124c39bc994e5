format: 2
steps:
  - let:
      out: if(given(radius), radius, diameter / 2)
      turn: 360 deg / count
      heads: if(given(top), top, levelsBetween(level.elevation + height - 1 mm, level.elevation + height + 1 mm))
  - when: beams == 'yes'
    check: count(heads) > 0
    message: { en: "No level is at the columns’ tops.", zh: "柱顶处没有标高。" }
    next: { en: "Give a top level in place of the height.", zh: "请用顶部标高代替高度。" }
  - for: n
    repeat: count
    steps:
      - tool: place_columns
        arguments:
          points: ['=centre + polar(out, startAngle + (n - 1) * turn)']
          type: =columnType
          level: =level
          top: =top
          height: =height
  - when: beams == 'yes'
    for: n
    repeat: if(count > 2, count, 1)
    steps:
      - tool: place_beams
        arguments:
          path:
            - =centre + polar(out, startAngle + (n - 1) * turn)
            - =centre + polar(out, startAngle + n * turn)
          type: =beamType
          level: =first(heads)
