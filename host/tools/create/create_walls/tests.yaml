format: 1
tests:
  - name: creates a wall for each leg of the path
    arguments: { path: [[32000, 0], [37000, 0], [37000, 3000]], type: Core - Concrete 200mm, level: Level 2, height: 2700 }
    changes: { added: { OST_Walls: 2 } }
    after:
      tool: find_elements
      arguments: { elements: { step: 0 }, fields: ['@level', CURVE_ELEM_LENGTH, WALL_USER_HEIGHT_PARAM, WALL_BASE_OFFSET] }
      expect:
        rows:
          - [Core - Concrete 200mm, Level 2, 5 m, 2.7 m, 0 m]
          - [Core - Concrete 200mm, Level 2, 3 m, 2.7 m, 0 m]
  - name: refuses a leg of no length
    arguments: { path: [[32000, 0], [37000, 0], [37000, 0]], type: Core - Concrete 200mm, level: Level 1, height: 2700 }
    refuses: The points (37000, 0) mm and (37000, 0) mm are too close together
