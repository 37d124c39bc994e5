format: 1
tests:
  - name: stands a desk on an upper level
    arguments: { type: 1200 x 600mm, points: [[2000, 7200]], level: Level 3 }
    changes: { added: { OST_Furniture: 1 } }
    after:
      tool: describe_elements
      arguments: { elements: { step: 0 } }
      expect:
        hasRows: [[Level, Level 3], [Location X, 2 m], [Location Y, 7.2 m], [Location Z, 7.6 m]]
  - name: places one at each point
    arguments: { type: Task Chair, points: [[2000, 7200], [3000, 7200], [4000, 7200]], level: Level 1 }
    changes: { added: { OST_Furniture: 3 } }
