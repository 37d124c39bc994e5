format: 1
tests:
  - name: makes a plate on its level
    arguments: { length: 200, width: 100, thickness: 10, cornerRadius: 50, level: Level 2, point: [40000, 0] }
    changes: { added: { OST_GenericModel: 1 } }
    after:
      tool: find_elements
      arguments: { elements: { step: 0 }, fields: ['@level'] }
      expect:
        rows: [[Plate 200 × 100, Level 2]]
  - name: refuses a radius that is too big
    arguments: { length: 200, width: 100, thickness: 10, cornerRadius: 51, level: Level 2, point: [40000, 0] }
    refuses: need 102 mm of a side that is 100 mm long
