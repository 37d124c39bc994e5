format: 1
# What is checked afterwards is the newest element of a category.
tests:
  - name: puts two rows along a corridor
    arguments:
      origin: [40000, 0]
      depth: 4000
      level: Level 1
      wallType: Core - Concrete 200mm
      height: 2600
      width: 3000
      count: 2
      measured: centres
      corridor: middle
      corridorWidth: 1500
      doors: 1
      doorType: 800 x 2100mm
      windows: 1
      windowType: 900 x 600mm
      sill: 1400
      name: Study
    changes: { added: { OST_Walls: 12, OST_Doors: 4, OST_Windows: 4, OST_Rooms: 5 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Doors } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Location X, 44.5 m], [Location Y, 5.5 m]] }
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Windows } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 3 } }
        expect: { hasRows: [[Location X, 44.5 m], [Location Y, 9.5 m]] }
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Rooms } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 5 } }
        expect: { hasRows: [[Name, Study], [Area, 10.64 m2]] }
  - name: runs north beside an open corridor, by inside sizes
    arguments:
      origin: [40000, 0]
      depth: 4000
      level: Level 1
      wallType: Core - Concrete 200mm
      height: 2600
      widths: '3, 5 m'
      measured: inside
      corridor: west
      corridorWidth: 1500
      corridorEnds: open
      doors: 1
      doorType: 800 x 2100mm
    changes: { added: { OST_Walls: 6, OST_Doors: 2, OST_Rooms: 2 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Doors } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Location X, 41.6 m], [Location Y, 5.7 m]] }
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Rooms } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 3 } }
        expect: { hasRows: [[Area, 20 m2]] }
  - name: refuses a door in a wall between two rooms
    arguments:
      origin: [40000, 0]
      depth: 4000
      level: Level 1
      wallType: Core - Concrete 200mm
      height: 2600
      width: 3000
      count: 2
      measured: centres
      runs: x
      doors: 1
      doorType: 800 x 2100mm
      doorSide: east
    refuses: two long sides
  - name: keeps inside sizes from a corner on the centre lines
    arguments:
      origin: [40000, 0]
      width: 3000
      count: 2
      depth: 4000
      measured: inside
      cornerOn: centres
      level: Level 1
      wallType: Core - Concrete 200mm
      height: 2600
    changes: { added: { OST_Walls: 5, OST_Rooms: 2 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Walls } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Start X, 46.4 m], [Start Y, 4.2 m], [End X, 46.4 m], [End Y, 0 m]] }
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Rooms } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 3 } }
        expect: { hasRows: [[Area, 12 m2]] }
