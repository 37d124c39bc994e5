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
  - let:
      acrossX: series(namesX, count(spansX) + 1)
      acrossY: series(namesY, count(spansY) + 1)
  - title: { en: Grid lines going east, zh: 自西向东的轴线 }
    for: x
    in: running(spansX)
    index: n
    steps:
      - tool: create_grids
        arguments:
          ends:
            - =origin + point(x, -extension)
            - =origin + point(x, sum(spansY) + extension)
          name: =item(acrossX, n)
  - title: { en: Grid lines going north, zh: 自南向北的轴线 }
    for: y
    in: running(spansY)
    index: n
    steps:
      - tool: create_grids
        arguments:
          ends:
            - =origin + point(-extension, y)
            - =origin + point(sum(spansX) + extension, y)
          name: =item(acrossY, n)
