format: 1
# What is checked afterwards is the newest element of a category.
tests:
  - name: closes the ring with beams
    arguments:
      centre: [50000, 0]
      diameter: 8000
      count: 4
      startAngle: 90
      columnType: 450mm Diameter
      level: Level 1
      top: Level 2
      beams: yes
      beamType: 250 x 450mm
    changes: { added: { OST_StructuralColumns: 4, OST_StructuralFraming: 4 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_StructuralFraming } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Start X, 54 m], [Start Y, 0 m], [End X, 50 m], [End Y, 4 m]] }
