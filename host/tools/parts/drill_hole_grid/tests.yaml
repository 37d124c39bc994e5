format: 1
tests:
  - name: drills two rows
    before: { tool: create_plate, arguments: { length: 200, width: 100, thickness: 10, level: Level 1, point: [40000, 0] } }
    arguments: { part: { step: 0 }, diameter: 10, countX: 4, countY: 2, pitchX: 40, fromSouth: 25 }
    changes: { added: { OST_GenericModel: 1 } }
  - name: refuses a row with no pitch
    before: { tool: create_plate, arguments: { length: 200, width: 100, thickness: 10, level: Level 1, point: [40000, 0] } }
    arguments: { part: { step: 0 }, diameter: 10, countX: 4, countY: 1 }
    refuses: needs a pitch
