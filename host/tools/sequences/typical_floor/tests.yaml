format: 1
uses: views
# What is checked afterwards is the newest element of a category.
tests:
  - name: repeats a floor on new levels
    before:
      - tool: create_levels
        arguments: { elevation: 20000, name: Typical }
      - tool: room_with_openings
        arguments:
          origin: [40000, 0]
          sizeX: 6000
          sizeY: 3000
          measured: inside
          level: Typical
          wallType: Core - Concrete 200mm
          height: 3000
          doors: 1
          doorType: 800 x 2100mm
          doorSide: south
    arguments: { level: Typical, count: 2, storeyHeight: 3000, names: T2 }
    changes: { added: { OST_Levels: 3, OST_Walls: 12, OST_Doors: 3, OST_Rooms: 3 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Doors } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 3 } }
        expect: { hasRows: [[Location X, 43 m], [Location Y, -0.1 m], [Location Z, 26 m], [Level, T3]] }
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Rooms } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 5 } }
        expect: { hasRows: [[Level, T3], [Area, 18 m2]] }
  - name: repeats chosen elements on each level up to one
    before:
      - tool: create_walls
        arguments: { path: [[40000, 0], [49000, 0]], type: Core - Concrete 200mm, level: Level 1, height: 3000 }
    arguments: { level: Level 1, top: Level 3, elements: { step: 0 } }
    changes: { added: { OST_Walls: 3 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Walls } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 2 } }
        expect: { hasRows: [[Start X, 40 m], [Start Y, 0 m], [End X, 49 m], [End Y, 0 m], [Level, Level 3]] }
