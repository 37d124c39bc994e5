format: 2
steps:
  - check: not given(end) or distance(origin, end) >= 1 mm
    message: { en: "The first and last columns are in one place.", zh: "第一根柱和最后一根柱在同一位置。" }
    next: { en: "Give another point for the last.", zh: "请另给最后一根柱的位置。" }
  - let:
      bearing: >-
        if(given(end), direction(origin, end),
        if(direction == 'east', 0 deg, if(direction == 'north', 90 deg, if(direction == 'west', 180 deg, 270 deg))))
      heads: if(given(top), top, levelsBetween(level.elevation + height - 1 mm, level.elevation + height + 1 mm))
  - when: beams == 'yes'
    check: count(heads) > 0
    message: { en: "No level is at the columns’ tops.", zh: "柱顶处没有标高。" }
    next: { en: "Give a top level in place of the height.", zh: "请用顶部标高代替高度。" }
  # The first is placed before the others, to be measured.
  - name: model
    tool: place_columns
    arguments: { points: [=origin], type: =columnType, level: =level, top: =top, height: =height }
  - let:
      spans: >-
        if(given(spacings), lengths(spacings), repeated(if(given(end), distance(origin, end) / (count - 1),
        if(given(gap), gap + reach(model, bearing) + reach(model, bearing + 180 deg), spacing)), count - 1))
  - check: not given(count) or count == count(spans) + 1
    message:
      en: "The list has {count(spans)} bays, which makes {count(spans) + 1} columns, not {count}."
      zh: "列出了 {count(spans)} 跨，即 {count(spans) + 1} 根柱，不是 {count} 根。"
    next: { en: "Correct the list, or leave out the number.", zh: "请更正列表，或不填柱数。" }
  - check: min(spans) >= 1 mm
    message: { en: "Every bay needs a length above nought.", zh: "每跨的长度都须大于零。" }
    next: { en: "Correct the list.", zh: "请更正列表。" }
  - for: span
    in: spans
    index: n
    steps:
      - let:
          last: origin + polar(item(running(spans), n), bearing)
          spot: last + polar(span, bearing)
      - tool: place_columns
        arguments: { points: [=spot], type: =columnType, level: =level, top: =top, height: =height }
      - when: beams == 'yes'
        tool: place_beams
        arguments: { path: [=last, =spot], type: =beamType, level: =first(heads) }
