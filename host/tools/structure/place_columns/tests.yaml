format: 1
tests:
  - name: runs from one level to another
    arguments: { points: [[3000, 3000], [27000, 3000]], type: 450mm Diameter, level: Level 1, top: Level 3 }
    changes: { added: { OST_StructuralColumns: 2 } }
    after:
      tool: find_elements
      arguments: { elements: { step: 0 }, fields: [FAMILY_BASE_LEVEL_PARAM, FAMILY_BASE_LEVEL_OFFSET_PARAM, FAMILY_TOP_LEVEL_PARAM, FAMILY_TOP_LEVEL_OFFSET_PARAM] }
      expect:
        rows:
          - [450mm Diameter, Level 1, Level 1, 0 m, Level 3, 0 m]
          - [450mm Diameter, Level 1, Level 1, 0 m, Level 3, 0 m]
  - name: rises to a height
    arguments: { points: [[3000, 3000]], type: 300 x 300mm, level: Level 2, height: 2400 }
    after:
      tool: find_elements
      arguments: { elements: { step: 0 }, fields: [FAMILY_BASE_LEVEL_PARAM, FAMILY_BASE_LEVEL_OFFSET_PARAM, FAMILY_TOP_LEVEL_PARAM, FAMILY_TOP_LEVEL_OFFSET_PARAM] }
      expect:
        rows: [[300 x 300mm, Level 2, 0 m, Level 2, 2.4 m]]
  - name: stands on the highest level
    arguments: { points: [[3000, 3000]], type: 300 x 300mm, level: Roof, height: 1500 }
    after:
      tool: find_elements
      arguments: { elements: { step: 0 }, fields: ['@level', INSTANCE_LENGTH_PARAM] }
      expect:
        rows: [[300 x 300mm, Roof, 1.5 m]]
  - name: refuses a top that is not above the base
    arguments: { points: [[3000, 3000]], type: 300 x 300mm, level: Level 2, top: Level 1 }
    refuses: is not above the base level
