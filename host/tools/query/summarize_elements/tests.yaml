format: 1
tests:
  - name: counts
    arguments: { elements: { filter: { category: OST_Doors } } }
    expect: { figure: 39, elements: 39, layout: none }
  - name: counts by level, from the lowest up
    arguments: { elements: { filter: { category: OST_Walls } }, groupBy: ['@level'] }
    expect: { figure: 52, layout: groups, rows: [[Level 1, 16], [Level 2, 16], [Level 3, 16], [Roof, 4]] }
  - name: keeps the greatest group
    arguments: { elements: { filter: { category: OST_Doors } }, groupBy: ['@level'], only: most }
    expect: { figure: 15, elements: 15, rows: [[Level 1, 15]] }
  - name: keeps all the groups that tie for least
    arguments: { elements: { filter: { category: OST_Doors } }, groupBy: ['@level'], only: fewest }
    expect: { figure: 12, rows: [[Level 2, 12], [Level 3, 12]] }
  - name: counts the groups
    arguments: { elements: { filter: { category: OST_Windows } }, groupBy: ['@type'], only: distinct }
    expect: { figure: 3, elements: 63 }
  - name: labels a type without its family
    arguments: { elements: { filter: { category: OST_Windows } }, groupBy: ['@type'] }
    expect: { figure: 63, rows: [[900 x 600mm, 11], [1200 x 1500mm, 10], [1800 x 1500mm, 42]] }
  - name: joins the labels of two groupings
    arguments: { elements: { filter: { category: OST_StructuralColumns } }, groupBy: ['@level', '@type'] }
    expect: { rows: [[Level 1 · 500 x 500mm, 24], [Level 2 · 400 x 400mm, 24], [Level 3 · 400 x 400mm, 24]] }
  - name: keeps rooms of one name apart
    arguments: { elements: { filter: { and: [{ type: 3000 x 1200mm }, { level: Level 1 }] } }, groupBy: ['@room'] }
    expect: { rows: [[Meeting Room 104, 1], [Meeting Room 105, 1]] }
  - name: puts elements with no value in a last group
    arguments: { elements: { filter: { category: OST_Doors } }, groupBy: [FIRE_RATING] }
    expect: { rows: [[30 min, 2], [60 min, 8], [null, 29]] }
  - name: sums, in groups and overall
    arguments: { elements: { filter: { category: OST_Floors } }, statistic: sum, field: HOST_VOLUME_COMPUTED, groupBy: ['@type'] }
    expect: { figure: 345.6 m3, withoutValue: 0, rows: [[Concrete Slab 250mm, 216 m3], [Ground Slab 300mm, 129.6 m3]] }
  - name: takes the mean of a type parameter over instances
    arguments: { elements: { filter: { category: OST_Windows } }, statistic: mean, field: FAMILY_WIDTH_PARAM }
    expect: { figure: 1547.6 mm }
  - name: gives the elements that are least
    arguments: { elements: { filter: { category: OST_Doors } }, statistic: min, field: FAMILY_WIDTH_PARAM }
    expect: { figure: 800 mm, elements: 8 }
  - name: gives the element that is greatest
    arguments: { elements: { filter: { category: OST_Rooms } }, statistic: max, field: ROOM_AREA }
    expect: { figure: 68.7225 m2, elements: 1 }
  - name: says how many elements have no value
    arguments: { elements: { filter: { category: OST_DuctCurves } }, statistic: max, field: RBS_CURVE_DIAMETER_PARAM }
    expect: { figure: 200 mm, withoutValue: 9 }
  - name: counts nothing as zero
    arguments: { elements: { filter: { and: [{ category: OST_Rooms }, { level: Roof }] } }, groupBy: ['@level'] }
    expect: { figure: 0, rows: [] }
  - name: refuses to sum text
    arguments: { elements: { filter: { category: OST_Doors } }, statistic: sum, field: ALL_MODEL_MARK }
    refuses: Mark does not hold numbers
  - name: refuses a sum with no parameter
    arguments: { elements: { filter: { category: OST_Doors } }, statistic: sum }
    refuses: needs a parameter
  - name: orders levels by elevation and not by name
    before: { tool: rename_elements, arguments: { elements: { filter: { field: '@name', is: '=', value: Level 1 } }, name: Street } }
    arguments: { elements: { filter: { category: OST_Doors } }, groupBy: ['@level'] }
    expect: { rows: [[Street, 15], [Level 2, 12], [Level 3, 12]] }
