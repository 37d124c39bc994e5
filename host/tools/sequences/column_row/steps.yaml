format: 2
steps:
  - let:
      step: >-
        if(given(end), (end - origin) / (count - 1), polar(spacing,
        if(direction == 'east', 0 deg, if(direction == 'north', 90 deg, if(direction == 'west', 180 deg, 270 deg)))))
      heads: if(given(top), top, levelsBetween(level.elevation + height - 1 mm, level.elevation + height + 1 mm))
  - when: beams == 'yes'
    check: count(heads) > 0
    message: { en: "No level is at the columns’ tops.", zh: "柱顶处没有标高。" }
    next: { en: "Give a top level in place of the height.", zh: "请用顶部标高代替高度。" }
  - check: distance(origin, origin + step) >= 1 mm
    message: { en: "The first and last columns are in one place.", zh: "第一根柱和最后一根柱在同一位置。" }
    next: { en: "Give another point for the last.", zh: "请另给最后一根柱的位置。" }
  - for: n
    repeat: count
    steps:
      - tool: place_columns
        arguments: { points: [=origin + step * (n - 1)], type: =columnType, level: =level, top: =top, height: =height }
  - when: beams == 'yes'
    for: n
    repeat: count - 1
    steps:
      - tool: place_beams
        arguments: { path: [=origin + step * (n - 1), =origin + step * n], type: =beamType, level: =first(heads) }
