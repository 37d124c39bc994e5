format: 1
tests:
  - name: places a window at its sill height in a new wall upstairs
    before:
      tool: create_walls
      arguments: { path: [[32000, 0], [38000, 6000]], type: Core - Concrete 200mm, level: Level 2, height: 3000 }
    arguments: { type: 900 x 600mm, host: { step: 0 }, points: [[35000, 3000]], sill: 1200 }
    changes: { added: { OST_Walls: 1, OST_Windows: 1 } }
    after:
      tool: describe_elements
      arguments: { elements: { step: 1 } }
      expect:
        hasRows: [[Level, Level 2], [Sill Height, 1.2 m], [Location X, 35 m], [Location Y, 3 m], [Location Z, 5.2 m]]
  # 1069 is the wall between the cafe and the kitchen, from (9000, 6000) to (9000, 0).
  - name: places several
    arguments: { type: 900 x 600mm, host: { ids: ['1069'] }, points: [[9000, 1500], [9000, 4500]], sill: 1500 }
    changes: { added: { OST_Windows: 2 } }
  - name: refuses a point that is not in the wall
    arguments: { type: 900 x 600mm, host: { ids: ['1069'] }, points: [[4000, 3000]], sill: 900 }
    refuses: The point (4000, 3000) mm is not in
  - name: refuses a sill above the wall
    arguments: { type: 900 x 600mm, host: { ids: ['1069'] }, points: [[9000, 3000]], sill: 5000 }
    refuses: rises from 0 mm to 3750 mm
