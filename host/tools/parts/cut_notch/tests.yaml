format: 1
tests:
  - name: notches a side
    before: { tool: create_plate, arguments: { length: 200, width: 100, thickness: 10, level: Level 1, point: [40000, 0] } }
    arguments: { part: { step: 0 }, side: north, length: 30, width: 20, offset: -40 }
    changes: { added: { OST_GenericModel: 1 } }
  - name: refuses to sever the plate
    before: { tool: create_plate, arguments: { length: 200, width: 100, thickness: 10, level: Level 1, point: [40000, 0] } }
    arguments: { part: { step: 0 }, side: north, length: 30, width: 100 }
    refuses: cuts right across
