format: 1
tests:
  - name: mirrors a copy in a grid
    before: { tool: place_columns, arguments: { points: [[3000, 3000]], type: 300 x 300mm, level: Level 1, top: Level 2 } }
    arguments: { elements: { step: 0 }, axis: { ids: ['12'] }, originals: keep }
    changes: { added: { OST_StructuralColumns: 2 } }
    after: { tool: describe_elements, arguments: { elements: { step: 1 } }, expect: { hasRows: [[Location X, 9 m], [Location Y, 3 m]] } }
  - name: flips about a point, then turns and moves
    before: { tool: place_columns, arguments: { points: [[3000, 3000]], type: 300 x 300mm, level: Level 1, top: Level 2 } }
    arguments: { elements: { step: 0 }, flip: northSouth, centre: [0, 0], angle: 90, offset: [500, 0, 0] }
    after: { tool: describe_elements, arguments: { elements: { step: 0 } }, expect: { hasRows: [[Location X, 3.5 m], [Location Y, 3 m]] } }
  - name: refuses to guess the axis
    arguments: { elements: { filter: { category: OST_Furniture } } }
    refuses: needs axis or flip
  - name: refuses several axes
    arguments: { elements: { filter: { category: OST_Furniture } }, axis: { filter: { category: OST_Grids } } }
    refuses: one straight grid or wall
  - name: refuses a member of a group that is placed twice
    uses: [groups]
    before: { tool: copy_elements, arguments: { elements: { filter: { category: OST_IOSModelGroups } }, offset: [0, 60000, 0] } }
    arguments: { elements: { filter: { and: [{ category: OST_Furniture }, { room: Boardroom }] } }, flip: eastWest }
    refuses: which is placed more than once
  # 1068 is a wall with five doors.
  - name: gives the copies, and not what came along with them
    arguments: { elements: { ids: ['1068'] }, flip: northSouth, centre: [0, -20000], originals: keep }
    expect: { elements: 1 }
