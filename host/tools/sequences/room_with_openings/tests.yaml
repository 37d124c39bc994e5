format: 1
# What is checked afterwards is the newest element of a category.
tests:
  - name: keeps inside sizes, and measures from an inside corner
    arguments:
      origin: [40000, 0]
      sizeX: 6000
      sizeY: 3000
      measured: inside
      level: Level 1
      wallType: Core - Concrete 200mm
      top: Level 2
      name: Archive
      number: G40
      doors: 1
      doorType: 800 x 2100mm
      doorSide: east
      doorOffset: 700
      doorFrom: north
      windows: 2
      windowType: 900 x 600mm
      sill: 1400
      windowSide: north
    changes: { added: { OST_Walls: 4, OST_Doors: 1, OST_Windows: 2, OST_Rooms: 1 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Rooms } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Name, Archive], [Number, G40], [Area, 18 m2]] }
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Doors } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 3 } }
        expect: { hasRows: [[Location X, 46.1 m], [Location Y, 2.3 m]] }
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Windows } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 5 } }
        expect: { hasRows: [[Location X, 44.55 m], [Location Y, 3.1 m]] }
  - name: spreads a door and a window over one wall
    arguments:
      origin: [46000, 3000]
      corner: [40000, 0]
      measured: centres
      level: Level 1
      wallType: Core - Concrete 200mm
      height: 2600
      doors: 1
      doorType: 800 x 2100mm
      doorSide: south
      windows: 1
      windowType: 900 x 600mm
      sill: 1400
      windowSide: all
      slab: yes
      floorType: Timber Deck 150mm
    changes: { added: { OST_Walls: 4, OST_Doors: 1, OST_Windows: 4, OST_Floors: 1, OST_Rooms: 1 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Doors } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Location X, 41.5 m], [Location Y, 0 m]] }
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Windows } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 3 } }
        expect: { hasRows: [[Location X, 44.5 m], [Location Y, 0 m]] }
  - name: refuses a door wider than its wall
    arguments:
      origin: [40000, 0]
      sizeX: 1900
      sizeY: 3000
      measured: outside
      level: Level 1
      wallType: Core - Concrete 200mm
      height: 2600
      doors: 1
      doorType: 1600 x 2100mm
      doorSide: south
    refuses: the wall has only 1500 mm
  - name: has a roof, and windows in each wall with no door, from a corner on the centre lines
    arguments:
      origin: [40000, 0]
      sizeX: 6000
      sizeY: 4000
      measured: inside
      cornerOn: centres
      level: Level 1
      wallType: Core - Concrete 200mm
      height: 2600
      doors: 1
      doorType: 800 x 2100mm
      doorSide: south
      doorOffset: 300
      offsetTo: edge
      windows: 2
      windowType: 900 x 600mm
      sill: 1400
      windowSide: others
      windowGap: 500
      roof: yes
      roofType: Flat Roof 250mm
    changes: { added: { OST_Walls: 4, OST_Doors: 1, OST_Windows: 6, OST_Roofs: 1, OST_Rooms: 1 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Doors } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Location X, 40.8 m], [Location Y, 0 m]] }
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Windows } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 3 } }
        expect: { hasRows: [[Location X, 46.2 m], [Location Y, 2.8 m]] }
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Roofs } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 5 } }
        expect: { hasRows: [[Base Offset From Level, 2.6 m], [Area, 26.04 m2]] }
  - name: keeps two corners on the centre lines
    arguments:
      origin: [46000, 4000]
      corner: [40000, 0]
      measured: inside
      cornerOn: centres
      level: Level 1
      wallType: Core - Concrete 200mm
      height: 2600
    changes: { added: { OST_Walls: 4, OST_Rooms: 1 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Walls } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Start X, 46 m], [Start Y, 0 m], [End X, 40 m], [End Y, 0 m]] }
