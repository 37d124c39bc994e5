format: 1
tests:
  - name: grooves the top
    before: { tool: create_plate, arguments: { length: 200, width: 100, thickness: 10, level: Level 1, point: [40000, 0] } }
    arguments: { part: { step: 0 }, width: 12, depth: 4, along: x }
    changes: { added: { OST_GenericModel: 1 } }
  - name: refuses one as deep as the plate
    before: { tool: create_plate, arguments: { length: 200, width: 100, thickness: 10, level: Level 1, point: [40000, 0] } }
    arguments: { part: { step: 0 }, width: 12, depth: 10, along: y }
    refuses: only 10 mm thick
