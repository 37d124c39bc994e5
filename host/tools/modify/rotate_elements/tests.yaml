format: 1
tests:
  # 1069 is the wall between the cafe and the kitchen, from (9000, 6000) to (9000, 0).
  - name: turns a wall anticlockwise about its middle
    arguments: { elements: { ids: ['1069'] }, angle: 90 }
    changes: { modified: { OST_Walls: 1 } }
    after:
      tool: describe_elements
      arguments: { elements: { step: 0 } }
      expect:
        hasRows: [[Start X, 6 m], [Start Y, 3 m], [End X, 12 m], [End Y, 3 m]]
  - name: turns about a point
    arguments: { elements: { filter: { field: ALL_MODEL_MARK, is: '=', value: C1-A2 } }, angle: -90, centre: [0, 0] }
    after:
      tool: describe_elements
      arguments: { elements: { step: 0 } }
      expect:
        hasRows: [[Location X, 0 m], [Location Y, -6 m]]
  - name: turns each element where it stands
    arguments: { elements: { filter: { and: [{ category: OST_StructuralColumns }, { level: Level 1 }] } }, angle: 45 }
    changes: { modified: { OST_StructuralColumns: 24 } }
    after:
      tool: describe_elements
      arguments: { elements: { filter: { field: ALL_MODEL_MARK, is: '=', value: C1-D6 } } }
      expect: { hasRows: [[Location X, 30 m], [Location Y, 14.4 m]] }
  - name: refuses a door without its wall
    arguments: { elements: { filter: { field: ALL_MODEL_MARK, is: '=', value: D102 } }, angle: 90 }
    refuses: can only turn with it
  - name: refuses a member of a group that is placed twice
    uses: [groups]
    before: { tool: copy_elements, arguments: { elements: { filter: { category: OST_IOSModelGroups } }, offset: [0, 60000, 0] } }
    arguments: { elements: { filter: { and: [{ category: OST_Furniture }, { room: Boardroom }] } }, angle: 90 }
    refuses: which is placed more than once
