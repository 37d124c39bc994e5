format: 1
# What is checked afterwards is the newest element of a category.
tests:
  - name: counts from the end that is named
    before:
      - tool: create_walls
        arguments: { path: [[40000, 0], [49000, 0]], type: Core - Concrete 200mm, level: Level 1, height: 3000 }
    arguments: { wall: { step: 0 }, doors: 3, doorType: 800 x 2100mm, doorOffset: 1000, doorSpacing: 2000, doorFrom: east }
    changes: { added: { OST_Walls: 1, OST_Doors: 3 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Doors } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 2 } }
        expect: { hasRows: [[Location X, 44 m], [Location Y, 0 m]] }
  - name: says when the wall has an opening there
    before:
      - tool: create_walls
        arguments: { path: [[40000, 0], [49000, 0]], type: Core - Concrete 200mm, level: Level 1, height: 3000 }
      - tool: place_doors
        arguments: { host: { step: 0 }, type: 800 x 2100mm, along: middle }
    arguments: { wall: { step: 0 }, windows: 1, windowType: 900 x 600mm, sill: 1400 }
    expect: { note: An opening overlaps }
    changes: { added: { OST_Walls: 1, OST_Doors: 1, OST_Windows: 1 } }
  - name: refuses windows that overlap
    before:
      - tool: create_walls
        arguments: { path: [[40000, 0], [49000, 0]], type: Core - Concrete 200mm, level: Level 1, height: 3000 }
    arguments: { wall: { step: 0 }, windows: 11, windowType: 900 x 600mm, sill: 1400 }
    refuses: openings 900 mm wide would overlap
  - name: refuses a window over a centred door
    before:
      - tool: create_walls
        arguments: { path: [[40000, 0], [49000, 0]], type: Core - Concrete 200mm, level: Level 1, height: 3000 }
    arguments: { wall: { step: 0 }, doors: 1, doorType: 800 x 2100mm, windows: 3, windowType: 900 x 600mm, sill: 1400, placing: middle }
    refuses: Window 2 would overlap door 1
  - name: refuses a run that leaves the wall
    before:
      - tool: create_walls
        arguments: { path: [[40000, 0], [49000, 0]], type: Core - Concrete 200mm, level: Level 1, height: 3000 }
    arguments: { wall: { step: 0 }, windows: 4, windowType: 900 x 600mm, sill: 1400, windowOffset: 1200, windowSpacing: 2500 }
    refuses: would run past its end
  - name: refuses listed windows that overlap, in any order
    before:
      - tool: create_walls
        arguments: { path: [[40000, 0], [49000, 0]], type: Core - Concrete 200mm, level: Level 1, height: 3000 }
    arguments: { wall: { step: 0 }, windows: 3, windowType: 900 x 600mm, sill: 1400, windowsAt: '2, 6, 2.5 m' }
    refuses: At 2000 mm and 2500 mm
  - name: refuses a list that is shorter than the count
    before:
      - tool: create_walls
        arguments: { path: [[40000, 0], [49000, 0]], type: Core - Concrete 200mm, level: Level 1, height: 3000 }
    arguments: { wall: { step: 0 }, doors: 3, doorType: 800 x 2100mm, doorsAt: '2, 6 m' }
    refuses: not as long as the number
  - name: refuses a spacing beside a gap
    before:
      - tool: create_walls
        arguments: { path: [[40000, 0], [49000, 0]], type: Core - Concrete 200mm, level: Level 1, height: 3000 }
    arguments: { wall: { step: 0 }, doors: 2, doorType: 800 x 2100mm, doorSpacing: 2000, doorGap: 500 }
    refuses: Both a spacing and the wall between
  - name: refuses a spacing beside a list
    before:
      - tool: create_walls
        arguments: { path: [[40000, 0], [49000, 0]], type: Core - Concrete 200mm, level: Level 1, height: 3000 }
    arguments: { wall: { step: 0 }, doors: 2, doorType: 800 x 2100mm, doorSpacing: 2000, doorsAt: '2, 6 m' }
    refuses: already places each opening
