format: 1
tests:
  - name: drills six holes
    before: { tool: create_plate, arguments: { length: 200, width: 100, thickness: 10, level: Level 1, point: [40000, 0] } }
    arguments: { part: { step: 0 }, diameter: 8, count: 6, circle: 60 }
    changes: { added: { OST_GenericModel: 1 } }
  - name: refuses holes that overlap
    before: { tool: create_plate, arguments: { length: 200, width: 100, thickness: 10, level: Level 1, point: [40000, 0] } }
    arguments: { part: { step: 0 }, diameter: 12, count: 20, circle: 60 }
    refuses: overlaps
