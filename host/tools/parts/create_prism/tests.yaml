format: 1
tests:
  - name: makes a gusset
    arguments: { outline: [[0, 0], [0, 90], [120, 0]], thickness: 8, level: Level 2, point: [40000, 0] }
    changes: { added: { OST_GenericModel: 1 } }
  - name: refuses an outline that crosses itself
    arguments: { outline: [[0, 0], [90, 90], [90, 0], [0, 60]], thickness: 8, level: Level 2, point: [40000, 0] }
    refuses: crosses itself
