format: 1
tests:
  - name: writes text exactly as it is given
    arguments: { elements: { filter: { field: ALL_MODEL_MARK, is: '=', value: D101 } }, field: ALL_MODEL_INSTANCE_COMMENTS, value: '54,2 "防火" {x}' }
    changes: { modified: { OST_Doors: 1 } }
    after:
      tool: find_elements
      arguments: { elements: { step: 0 }, fields: [ALL_MODEL_INSTANCE_COMMENTS] }
      expect:
        rows: [[1600 x 2100mm, '54,2 "防火" {x}']]
  # 1067 is the south facade on Level 1.
  - name: writes a length
    arguments: { elements: { ids: ['1067'] }, field: WALL_BASE_OFFSET, value: { value: -200, unit: mm } }
    changes: { modified: { OST_Walls: 1 } }
    after:
      tool: find_elements
      arguments: { elements: { step: 0 }, fields: [WALL_BASE_OFFSET] }
      expect:
        rows: [[Exterior - Brick 300mm, -200 mm]]
  - name: says how many elements a type parameter reaches
    arguments: { elements: { filter: { field: ALL_MODEL_MARK, is: '=', value: D102 } }, field: FIRE_RATING, value: EI30 }
    expect: { note: 'reaches 17 elements of 1 type, 16 of them beyond' }
    after:
      tool: summarize_elements
      arguments: { elements: { filter: { field: FIRE_RATING, is: '=', value: EI30 } } }
      expect: { figure: 17 }
  - name: changes nothing where the value is there already
    arguments: { elements: { filter: { field: ROOM_NUMBER, is: '=', value: '101' } }, field: ROOM_DEPARTMENT, value: Shared }
    changes: {}
  - name: refuses a read-only parameter
    arguments: { elements: { filter: { field: ROOM_NUMBER, is: '=', value: '101' } }, field: ROOM_AREA, value: { value: 60, unit: m2 } }
    refuses: Area is read-only
  - name: refuses text for a length
    arguments: { elements: { ids: ['1067'] }, field: WALL_BASE_OFFSET, value: low }
    refuses: a length with its unit
  - name: refuses a length with no unit
    arguments: { elements: { ids: ['1067'] }, field: WALL_BASE_OFFSET, value: 200 }
    refuses: a length with its unit
  - name: refuses if one element lacks the parameter
    arguments: { elements: { filter: { or: [{ category: OST_Rooms }, { category: OST_Floors }] } }, field: ROOM_DEPARTMENT, value: Sales }
    refuses: has no Department
