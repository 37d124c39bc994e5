format: 1
# What is checked afterwards is the newest element of a category.
tests:
  - name: centres a run of windows in a slanting wall
    arguments:
      start: [40000, 0]
      end: [48000, 6000]
      level: Level 1
      wallType: Core - Concrete 200mm
      height: 2600
      windows: 3
      windowType: 900 x 600mm
      sill: 1400
      windowSpacing: 2500
    changes: { added: { OST_Walls: 1, OST_Windows: 3 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Windows } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Location X, 46 m], [Location Y, 4.5 m], [Sill Height, 1.4 m]] }
  - name: refuses windows above the wall
    arguments:
      start: [40000, 0]
      end: [48000, 6000]
      level: Level 1
      wallType: Core - Concrete 200mm
      height: 2600
      windows: 1
      windowType: 2400 x 1800mm
      sill: 900
    refuses: the wall is only 2600 mm high
  - name: goes north for a length, with listed doors and a gap between windows, all to their jambs
    arguments:
      start: [40000, 0]
      length: 12000
      direction: north
      level: Level 1
      wallType: Core - Concrete 200mm
      height: 2600
      offsetTo: edge
      doors: 2
      doorType: 800 x 2100mm
      doorsAt: '0.5, 2 m'
      windows: 3
      windowType: 900 x 600mm
      sill: 1400
      windowOffset: 1000
      windowGap: 600
      windowFrom: north
    changes: { added: { OST_Walls: 1, OST_Doors: 2, OST_Windows: 3 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Doors } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Location X, 40 m], [Location Y, 2.4 m]] }
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Windows } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 3 } }
        expect: { hasRows: [[Location X, 40 m], [Location Y, 7.55 m]] }
  - name: goes west, with listed windows and a centred pair of doors
    arguments:
      start: [52000, 0]
      length: 12000
      direction: west
      level: Level 1
      wallType: Core - Concrete 200mm
      height: 2600
      doors: 2
      doorType: 800 x 2100mm
      doorGap: 400
      windows: 2
      windowType: 900 x 600mm
      sill: 1400
      windowsAt: '10, 1.5 m'
    changes: { added: { OST_Walls: 1, OST_Doors: 2, OST_Windows: 2 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Doors } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Location X, 45.4 m], [Location Y, 0 m]] }
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Windows } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 3 } }
        expect: { hasRows: [[Location X, 50.5 m], [Location Y, 0 m]] }
