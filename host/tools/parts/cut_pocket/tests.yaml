format: 1
tests:
  - name: mills a pocket
    before: { tool: create_plate, arguments: { length: 200, width: 100, thickness: 10, level: Level 1, point: [40000, 0] } }
    arguments: { part: { step: 0 }, length: 80, width: 40, depth: 4, cornerRadius: 5 }
    changes: { added: { OST_GenericModel: 1 } }
  - name: refuses one that misses
    before: { tool: create_plate, arguments: { length: 200, width: 100, thickness: 10, level: Level 1, point: [40000, 0] } }
    arguments: { part: { step: 0 }, length: 20, width: 20, at: [300, 0] }
    refuses: misses
