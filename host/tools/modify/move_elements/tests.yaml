format: 1
tests:
  - name: moves by the offset
    arguments: { elements: { filter: { field: ALL_MODEL_MARK, is: '=', value: C1-B2 } }, offset: [300, -1200, 0] }
    changes: { modified: { OST_StructuralColumns: 1 } }
    after:
      tool: describe_elements
      arguments: { elements: { step: 0 } }
      expect:
        hasRows: [[Location X, 6.3 m], [Location Y, 4.8 m]]
  - name: slides a door along its wall
    arguments: { elements: { filter: { field: ALL_MODEL_MARK, is: '=', value: D102 } }, offset: [-500, 0, 0] }
    changes: { modified: { OST_Doors: 1 } }
    after:
      tool: describe_elements
      arguments: { elements: { step: 0 } }
      expect:
        hasRows: [[Location X, 10 m], [Location Y, 6 m]]
  - name: says when a wall holds its door back
    arguments: { elements: { filter: { field: ALL_MODEL_MARK, is: '=', value: D102 } }, offset: [500, 1000, 0] }
    expect: { note: kept 1 element from moving the whole way }
  - name: refuses a type
    before: { tool: list_types, arguments: { category: OST_Roofs } }
    arguments: { elements: { step: 0 }, offset: [500, 0, 0] }
    refuses: is a type
  - name: refuses a member of a group that is placed twice
    uses: [groups]
    before: { tool: copy_elements, arguments: { elements: { filter: { category: OST_IOSModelGroups } }, offset: [0, 60000, 0] } }
    arguments: { elements: { filter: { and: [{ category: OST_Furniture }, { room: Boardroom }] } }, offset: [100, 0, 0] }
    refuses: which is placed more than once
  - name: moves such a group as a whole
    uses: [groups]
    before: { tool: copy_elements, arguments: { elements: { filter: { category: OST_IOSModelGroups } }, offset: [0, 60000, 0] } }
    arguments: { elements: { filter: { category: OST_IOSModelGroups } }, offset: [100, 0, 0] }
    expect: { elements: 2 }
