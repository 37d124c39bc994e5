format: 1
# What is checked afterwards is the newest element of a category.
tests:
  - name: puts a chair at the front of each
    arguments:
      origin: [40000, 0]
      type: 1200 x 600mm
      level: Level 2
      countX: 3
      countY: 2
      spacingX: 1300
      spacingY: 1900
      chairs: yes
      chairType: Task Chair
    changes: { added: { OST_Furniture: 12 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Furniture } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Location X, 42.6 m], [Location Y, 1.6 m], [Level, Level 2]] }
  - name: turns the chairs with the desks
    arguments:
      origin: [40000, 0]
      type: 1200 x 600mm
      level: Level 2
      countX: 2
      countY: 1
      spacingX: 1700
      angle: 90
      chairs: yes
      chairType: Task Chair
    changes: { added: { OST_Furniture: 4 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Furniture } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Location X, 42 m], [Location Y, 0 m]] }
  - name: refuses desks that overlap
    arguments: { origin: [40000, 0], type: 1200 x 600mm, level: Level 2, countX: 2, countY: 1, spacingX: 600 }
    refuses: they would overlap
  - name: keeps gaps between turned desks, going west and south
    arguments:
      origin: [50000, 0]
      type: 1200 x 600mm
      level: Level 2
      countX: 3
      countY: 2
      gapX: 100
      gapY: 900
      angle: 90
      headingX: west
      headingY: south
    changes: { added: { OST_Furniture: 6 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Furniture } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Location X, 48.6 m], [Location Y, -2.1 m]] }
  - name: refuses a gap between slanting desks
    arguments: { origin: [40000, 0], type: 1200 x 600mm, level: Level 2, countX: 2, countY: 1, gapX: 500, angle: 30 }
    refuses: square to the rows
