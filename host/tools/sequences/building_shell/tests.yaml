format: 1
# What is checked afterwards is the newest element of a category.
tests:
  - name: stacks walls and slabs under a roof
    arguments:
      origin: [40000, 0]
      sizeX: 9000
      sizeY: 5000
      measured: outside
      level: Level 1
      wallType: Core - Concrete 200mm
      top: Level 3
      split: yes
      slab: yes
      floorType: Timber Deck 150mm
      roof: yes
      roofType: Flat Roof 250mm
    changes: { added: { OST_Walls: 8, OST_Floors: 2, OST_Roofs: 1 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Walls } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Start X, 48.9 m], [Start Y, 0.1 m], [End X, 40.1 m], [End Y, 0.1 m], [Level, Level 2]] }
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Roofs } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 3 } }
        expect: { hasRows: [[Level, Level 3], [Area, 45 m2]] }
  - name: turns an L clockwise, and keeps its inside faces
    arguments:
      outline: [[40000, 0], [48000, 0], [48000, 3000], [44000, 3000], [44000, 6000], [40000, 6000], [40000, 0]]
      measured: inside
      level: Level 1
      wallType: Core - Concrete 200mm
      height: 3100
      roof: yes
      roofType: Flat Roof 250mm
    changes: { added: { OST_Walls: 6, OST_Roofs: 1, OST_Rooms: 1 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Roofs } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Base Offset From Level, 3.1 m]] }
      - tool: place_rooms
        arguments: { level: Level 1, points: [[41000, 1000]] }
        expect: { elements: 1 }
      - tool: summarize_elements
        arguments: { elements: { step: 3 }, statistic: sum, field: ROOM_AREA }
        expect: { figure: 36 m2 }
  - name: refuses an outline that crosses itself
    arguments:
      outline: [[40000, 0], [48000, 5000], [48000, 0], [40000, 3000]]
      measured: centres
      level: Level 1
      wallType: Core - Concrete 200mm
      height: 3100
    refuses: crosses itself
  - name: has a slab on each storey inside walls of one lift, from a corner on their centre lines
    arguments:
      origin: [40000, 0]
      sizeX: 9000
      sizeY: 5000
      measured: inside
      cornerOn: centres
      level: Level 1
      wallType: Core - Concrete 200mm
      top: Level 3
      storeys: 2
      split: no
      slab: yes
      floorType: Timber Deck 150mm
    changes: { added: { OST_Walls: 4, OST_Floors: 2 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Walls } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Start X, 49.2 m], [Start Y, 0 m], [End X, 40 m], [End Y, 0 m], [Level, Level 1], [Unconnected Height, 7.6 m]] }
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Floors } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 3 } }
        expect: { hasRows: [[Level, Level 2], [Area, 47.84 m2]] }
  - name: keeps two corners on the centre lines, under a roof to the outside faces
    arguments:
      origin: [40000, 0]
      corner: [46000, 4000]
      measured: outside
      cornerOn: centres
      level: Level 1
      wallType: Core - Concrete 200mm
      height: 3100
      roof: yes
      roofType: Flat Roof 250mm
    changes: { added: { OST_Walls: 4, OST_Roofs: 1 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Walls } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Start X, 46 m], [Start Y, 0 m], [End X, 40 m], [End Y, 0 m]] }
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Roofs } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 3 } }
        expect: { hasRows: [[Area, 26.04 m2]] }
