format: 1
tests:
  - name: drills four holes
    before: { tool: create_plate, arguments: { length: 200, width: 100, thickness: 10, level: Level 1, point: [40000, 0] } }
    arguments: { part: { step: 0 }, diameter: 10, inset: 20, countersinkDiameter: 18 }
    changes: { added: { OST_GenericModel: 1 } }
  - name: refuses holes that break the edge
    before: { tool: create_plate, arguments: { length: 200, width: 100, thickness: 10, level: Level 1, point: [40000, 0] } }
    arguments: { part: { step: 0 }, diameter: 20, inset: 8 }
    refuses: breaks through an edge
