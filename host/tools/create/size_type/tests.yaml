format: 1
tests:
  - name: widens a door's type and names it by its size, once
    before:
      - { tool: size_type, arguments: { type: 900 x 2100mm, width: 950 } }
    arguments: { type: 900 x 2100mm, width: 950 }
    changes: { added: { OST_Doors: 1 } }
    after:
      - { tool: tabulate_elements, arguments: { elements: { step: 1 }, fields: [FAMILY_WIDTH_PARAM, FAMILY_HEIGHT_PARAM] }, expect: { rows: [[950 x 2100mm, 950 mm, 2.1 m]] } }
  - name: thickens the core of a wall and keeps its finishes
    uses: [materials]
    arguments: { type: Interior - Partition 100mm, width: 120 }
    after:
      - { tool: get_type_layers, arguments: { type: { step: 0 } }, expect: { figure: 120 mm, hasRows: [[Interior - Partition 120mm, 2, Structure, Metal Stud, 90 mm]] } }
  - name: gives the type itself if it has the size
    arguments: { type: Core - Concrete 200mm, width: 200 }
    changes: {}
  - name: refuses a wall thinner than its finishes
    uses: [materials]
    arguments: { type: Exterior - Brick 300mm, width: 150 }
    refuses: are already 200 mm thick
  - name: refuses a type with no size of its own
    arguments: { type: 450mm Diameter, width: 500 }
    refuses: cannot be given that size
