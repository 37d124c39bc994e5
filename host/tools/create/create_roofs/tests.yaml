format: 1
tests:
  - name: lays a roof above a level
    arguments: { outline: [[40000, 0], [46000, 0], [46000, 4000]], type: Flat Roof 250mm, level: Level 2, offset: 300 }
    changes: { added: { OST_Roofs: 1 } }
    after:
      - tool: measure_elements
        arguments: { elements: { step: 0 }, measure: extents }
        expect: { rows: [[Flat Roof 250mm, 6 m, 4 m, 250 mm, 4.3 m, 4.55 m]] }
  - name: refuses an outline that crosses itself
    arguments: { outline: [[40000, 0], [46000, 4000], [46000, 0], [40000, 4000]], type: Flat Roof 250mm, level: Level 2 }
    refuses: crosses itself
