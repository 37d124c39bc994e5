format: 1
tests:
  - name: records a thread
    before: { tool: create_plate, arguments: { length: 200, width: 100, thickness: 10, level: Level 1, point: [40000, 0] } }
    arguments: { part: { step: 0 }, diameter: 8, depth: 6, thread: M8, at: [[20, 20], [60, 20]], from: southWest }
    changes: { added: { OST_GenericModel: 1 } }
    after:
      tool: find_elements
      arguments: { elements: { step: 0 }, fields: [ALL_MODEL_INSTANCE_COMMENTS] }
      expect:
        rows: [[Plate 200 × 100, 2 × M8 ↧6]]
  - name: refuses a blind hole deeper than the plate
    before: { tool: create_plate, arguments: { length: 200, width: 100, thickness: 10, level: Level 1, point: [40000, 0] } }
    arguments: { part: { step: 0 }, diameter: 8, depth: 12, at: [[0, 0]] }
    refuses: is 12 mm deep, and the part is only 10 mm thick
