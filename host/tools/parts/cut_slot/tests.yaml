format: 1
tests:
  - name: mills a slot
    before: { tool: create_plate, arguments: { length: 200, width: 100, thickness: 10, level: Level 1, point: [40000, 0] } }
    arguments: { part: { step: 0 }, length: 60, width: 12, along: y }
    changes: { added: { OST_GenericModel: 1 } }
  - name: refuses one longer than the plate is wide
    before: { tool: create_plate, arguments: { length: 200, width: 100, thickness: 10, level: Level 1, point: [40000, 0] } }
    arguments: { part: { step: 0 }, length: 120, width: 12, along: y }
    refuses: breaks through an edge
