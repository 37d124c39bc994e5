format: 1
tests:
  # 1067 is the south facade on Level 1.
  - name: adds to each element's own value
    before:
      tool: set_parameters
      arguments: { elements: { ids: ['1067'] }, field: WALL_BASE_OFFSET, value: { value: -200, unit: mm } }
    arguments: { elements: { ids: ['1067', '1068'] }, field: WALL_BASE_OFFSET, amount: { value: 50, unit: mm } }
    changes: { modified: { OST_Walls: 2 } }
    after:
      tool: summarize_elements
      arguments: { elements: { step: 1 }, statistic: sum, field: WALL_BASE_OFFSET }
      expect: { figure: -100 mm }
  - name: takes a negative amount away
    arguments: { elements: { filter: { and: [{ category: OST_Walls }, { level: Roof }] } }, field: WALL_USER_HEIGHT_PARAM, amount: { value: -300, unit: mm } }
    changes: { modified: { OST_Walls: 4 } }
    after:
      tool: summarize_elements
      arguments: { elements: { step: 0 }, statistic: max, field: WALL_USER_HEIGHT_PARAM }
      expect: { figure: 800 mm }
  - name: changes a type once, however many of its elements are named
    arguments: { elements: { filter: { and: [{ category: OST_Doors }, { field: FAMILY_WIDTH_PARAM, is: '=', value: { value: 900, unit: mm } }] } }, field: FAMILY_WIDTH_PARAM, amount: { value: 20, unit: mm } }
    expect: { note: Width is a type parameter }
    after:
      tool: summarize_elements
      arguments: { elements: { step: 0 }, statistic: max, field: FAMILY_WIDTH_PARAM }
      expect: { figure: 920 mm }
  - name: changes nothing by nothing
    arguments: { elements: { ids: ['1067'] }, field: WALL_BASE_OFFSET, amount: { value: 0, unit: mm } }
    changes: {}
  - name: refuses a read-only parameter
    arguments: { elements: { filter: { field: ROOM_NUMBER, is: '=', value: '101' } }, field: ROOM_AREA, amount: { value: 1, unit: m2 } }
    refuses: Area is read-only
  - name: refuses a parameter of text
    arguments: { elements: { filter: { field: ROOM_NUMBER, is: '=', value: '101' } }, field: ROOM_NUMBER, amount: 1 }
    refuses: does not hold numbers
  - name: refuses a length with no unit
    arguments: { elements: { ids: ['1067'] }, field: WALL_BASE_OFFSET, amount: 200 }
    refuses: a length with its unit
  - name: refuses an empty amount
    arguments: { elements: { ids: ['1067'] }, field: WALL_BASE_OFFSET, amount: null }
    refuses: amount is empty
  - name: refuses if one element has no value to add to
    arguments: { elements: { filter: { or: [{ category: OST_Walls }, { category: OST_Floors }] } }, field: WALL_BASE_OFFSET, amount: { value: 10, unit: mm } }
    refuses: has no Base Offset to add to
