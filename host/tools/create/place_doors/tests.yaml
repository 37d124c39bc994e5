format: 1
tests:
  # 1069 is the wall between the cafe and the kitchen, from (9000, 6000) to (9000, 0).
  - name: centres a door in the wall, on the wall's level
    arguments: { type: 700 x 2100mm, host: { ids: ['1069'] }, points: [[9040, 3000]] }
    changes: { added: { OST_Doors: 1 } }
    after:
      tool: describe_elements
      arguments: { elements: { step: 0 } }
      expect:
        hasRows: [[Level, Level 1], [Sill Height, 0 mm], [Location X, 9 m], [Location Y, 3 m], [Location Z, 0 m]]
  - name: finds the middle of the wall
    arguments: { type: 700 x 2100mm, host: { ids: ['1069'] }, along: middle }
    changes: { added: { OST_Doors: 1 } }
    after:
      tool: describe_elements
      arguments: { elements: { step: 0 } }
      expect:
        hasRows: [[Location X, 9 m], [Location Y, 3 m]]
  - name: measures from the wall's start to the door's centre
    arguments: { type: 700 x 2100mm, host: { ids: ['1069'] }, distance: 2500 }
    changes: { added: { OST_Doors: 1 } }
    after:
      tool: describe_elements
      arguments: { elements: { step: 0 } }
      expect:
        hasRows: [[Location X, 9 m], [Location Y, 3.5 m]]
  - name: refuses a point beside the wall
    arguments: { type: 700 x 2100mm, host: { ids: ['1069'] }, points: [[9000, 1500], [9500, 3000]] }
    refuses: it is 450 mm away
  - name: refuses a point in line with the wall but past its end
    arguments: { type: 700 x 2100mm, host: { ids: ['1069'] }, points: [[9000, 7000]] }
    refuses: is not in
  - name: refuses a door that would overhang the end
    arguments: { type: 700 x 2100mm, host: { ids: ['1069'] }, points: [[9000, 200]] }
    refuses: past the end of the wall
  - name: refuses a level that the wall does not reach
    arguments: { type: 700 x 2100mm, host: { ids: ['1069'] }, points: [[9000, 3000]], level: Level 3 }
    refuses: starts at elevation 7600 mm is not in
