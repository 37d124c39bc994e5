format: 1
tests:
  - name: lays a roof above a level
    arguments: { outline: [[40000, 0], [46000, 0], [46000, 4000]], type: Flat Roof 250mm, level: Level 2, offset: 300 }
    changes: { added: { OST_Roofs: 1 } }
    after:
      - tool: describe_elements
        arguments: { elements: { step: 0 } }
        expect: { hasRows: [[Level, Level 2], [Base Offset From Level, 300 mm], [Area, 12 m2]] }
  - name: refuses an outline that crosses itself
    arguments: { outline: [[40000, 0], [46000, 4000], [46000, 0], [40000, 4000]], type: Flat Roof 250mm, level: Level 2 }
    refuses: crosses itself
