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
