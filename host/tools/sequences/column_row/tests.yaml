format: 1
# What is checked afterwards is the newest element of a category.
tests:
  - name: spreads columns between two points, with beams at their tops
    arguments:
      origin: [40000, 0]
      end: [49000, 3000]
      count: 4
      columnType: 450mm Diameter
      level: Level 1
      height: 4000
      beams: yes
      beamType: 250 x 450mm
    changes: { added: { OST_StructuralColumns: 4, OST_StructuralFraming: 3 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_StructuralFraming } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Start X, 46 m], [Start Y, 2 m], [End X, 49 m], [End Y, 3 m], [Level, Level 2]] }
  - name: goes south at a spacing
    arguments: { origin: [40000, 0], spacing: 2500, direction: south, count: 3, columnType: 450mm Diameter, level: Level 1, top: Level 2 }
    changes: { added: { OST_StructuralColumns: 3 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_StructuralColumns } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Location X, 40 m], [Location Y, -5 m]] }
  - name: goes west by uneven bays, with a beam over each
    arguments:
      origin: [60000, 0]
      spacings: '3, 4.5, 6 m'
      direction: west
      columnType: 450mm Diameter
      level: Level 1
      top: Level 2
      beams: yes
      beamType: 250 x 450mm
    changes: { added: { OST_StructuralColumns: 4, OST_StructuralFraming: 3 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_StructuralColumns } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Location X, 46.5 m], [Location Y, 0 m]] }
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_StructuralFraming } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 3 } }
        expect: { hasRows: [[Start X, 52.5 m], [Start Y, 0 m], [End X, 46.5 m], [End Y, 0 m]] }
  - name: keeps a clear gap between faces
    arguments: { origin: [40000, 0], gap: 2000, direction: north, count: 3, columnType: 450mm Diameter, level: Level 1, top: Level 2 }
    changes: { added: { OST_StructuralColumns: 3 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_StructuralColumns } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Location X, 40 m], [Location Y, 4.9 m]] }
  - name: refuses a count that the list does not give
    arguments: { origin: [40000, 0], spacings: '3, 4 m', count: 5, direction: east, columnType: 450mm Diameter, level: Level 1, top: Level 2 }
    refuses: makes 3 columns, not 5
