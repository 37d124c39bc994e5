format: 1
tests:
  - name: copies once
    arguments: { elements: { filter: { field: ALL_MODEL_MARK, is: '=', value: C1-B2 } }, offset: [1000, -500, 0] }
    changes: { added: { OST_StructuralColumns: 1 } }
    after:
      tool: describe_elements
      arguments: { elements: { step: 0 } }
      expect:
        hasRows: [[Location X, 7 m], [Location Y, 5.5 m]]
  - name: makes a row at that spacing
    arguments: { elements: { filter: { field: '@name', is: '=', value: '6' } }, offset: [6000, 0, 0], count: 3 }
    changes: { added: { OST_Grids: 3 } }
    after: { tool: list_named, arguments: { kind: grids }, expect: { hasRows: [[E, 36 m], [F, 42 m], [G, 48 m]] } }
  - name: refuses to copy onto the original
    arguments: { elements: { filter: { type: Three Seater } }, offset: [0, 0, 0] }
    refuses: exactly on the originals
  - name: copies a door along its wall
    arguments: { elements: { filter: { field: ALL_MODEL_MARK, is: '=', value: D101 } }, offset: [3000, 0, 0] }
    changes: { added: { OST_Doors: 1 } }
  - name: refuses to copy a door out of its wall
    arguments: { elements: { filter: { field: ALL_MODEL_MARK, is: '=', value: D101 } }, offset: [0, 2400, 0] }
    refuses: can only be copied along its wall
