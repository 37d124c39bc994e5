format: 1
tests:
  - name: stacks a boss
    before: { tool: create_plate, arguments: { length: 200, width: 100, thickness: 10, level: Level 1, point: [40000, 0] } }
    arguments: { part: { step: 0 }, diameter: 50, height: 20 }
    changes: { added: { OST_GenericModel: 1 } }
  - name: refuses one that overhangs a plate
    before: { tool: create_plate, arguments: { length: 200, width: 100, thickness: 10, level: Level 1, point: [40000, 0] } }
    arguments: { part: { step: 0 }, diameter: 120, height: 20 }
    refuses: by 10 mm
