format: 1
uses: views
tests:
  - name: ties a copied column to the level above
    before:
      - tool: place_columns
        arguments: { points: [[40000, 0]], type: 450mm Diameter, level: Level 2, top: Level 3 }
    arguments: { level: Level 2, target: Level 3, elements: { step: 0 } }
    changes: { added: { OST_StructuralColumns: 2 } }
    after:
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Base Level, Level 3], [Top Level, Roof], [Top Offset, 0 mm], [Location X, 40 m]] }
  - name: refuses what is on another level
    before:
      - tool: create_walls
        arguments: { path: [[40000, 0], [49000, 0]], type: Core - Concrete 200mm, level: Level 1, height: 3000 }
    arguments: { level: Level 2, target: Level 3, elements: { step: 0 } }
    refuses: is not on Level 2
