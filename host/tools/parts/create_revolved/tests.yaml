format: 1
tests:
  - name: makes a cup
    arguments: { profile: [[0, 0], [40, 0], [40, 50], [35, 50], [35, 5], [0, 5]], level: Level 2, point: [40000, 0] }
    changes: { added: { OST_GenericModel: 1 } }
  - name: refuses a profile that crosses the axis
    arguments: { profile: [[-5, 0], [40, 0], [40, 50]], level: Level 2, point: [40000, 0] }
    refuses: cannot be negative
