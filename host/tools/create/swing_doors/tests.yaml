format: 1
tests:
  # 1069 is the wall between the cafe and the kitchen, from (9000, 6000) to (9000, 0). A new door in it opens to the east.
  - name: turns a door to the other side
    before:
      - { tool: place_doors, arguments: { type: 700 x 2100mm, host: { ids: ['1069'] }, along: middle } }
    arguments: { doors: { step: 0 }, towards: [8000, 3000], hinge: [9000, 0] }
    expect: { elements: 1 }
    changes: { added: { OST_Doors: 1 } }
    after:
      # Its swing now reaches west to x = 8200, which is 7950 by 2400 from the corner column.
      tool: measure_elements
      arguments: { elements: { step: 0 }, to: { filter: { field: ALL_MODEL_MARK, is: '=', value: C1-A1 } } }
      expect: { figure: 8304.4 mm }
