format: 1
tests:
  - name: makes a tube
    arguments: { diameter: 60, wall: 3, height: 500, level: Level 2, point: [40000, 0] }
    changes: { added: { OST_GenericModel: 1 } }
  - name: refuses a bore wider than the tube
    arguments: { diameter: 60, bore: 70, height: 500, level: Level 2, point: [40000, 0] }
    refuses: Ø70 does not fit in Ø60
