format: 1
# What is checked afterwards is the newest element of a category.
tests:
  - name: frames uneven bays, with grids and a slab that overhangs
    arguments:
      origin: [40000, 1000]
      spacingX: 5000
      baysX: 2
      spacingsY: '4, 6.5 m'
      columnType: 450mm Diameter
      level: Level 1
      top: Level 2
      beams: yes
      beamType: 250 x 450mm
      slab: yes
      floorType: Timber Deck 150mm
      overhang: 500
      grids: yes
      namesX: '7'
      namesY: F
    changes: { added: { OST_Grids: 6, OST_StructuralColumns: 9, OST_StructuralFraming: 12, OST_Floors: 1 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_StructuralColumns } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Location X, 50 m], [Location Y, 11.5 m], [Top Level, Level 2]] }
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Floors } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 3 } }
        expect: { hasRows: [[Level, Level 2], [Area, 126.5 m2]] }
  - name: builds storey by storey, with beams one way
    arguments:
      origin: [40000, 1000]
      spacingX: 5000
      baysX: 2
      sizeY: 7000
      baysY: 1
      columnType: 450mm Diameter
      level: Level 1
      top: Level 3
      storeys: 2
      beams: yes
      beamType: 250 x 450mm
      beamsAlong: y
    changes: { added: { OST_StructuralColumns: 12, OST_StructuralFraming: 6 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_StructuralColumns } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Level, Level 2], [Top Level, Level 3]] }
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_StructuralFraming } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 3 } }
        expect: { hasRows: [[Start X, 50 m], [Start Y, 1 m], [End X, 50 m], [End Y, 8 m], [Level, Level 3]] }
  - name: refuses storeys that the levels do not give
    arguments:
      origin: [40000, 1000]
      spacingX: 5000
      baysX: 2
      sizeY: 7000
      baysY: 1
      columnType: 450mm Diameter
      level: Level 1
      top: Level 3
      storeys: 3
    refuses: there are 2 storeys, not 3
  - name: refuses beams where there is no level
    arguments:
      origin: [40000, 1000]
      spacingX: 5000
      baysX: 2
      sizeY: 7000
      baysY: 1
      columnType: 450mm Diameter
      level: Level 1
      height: 3100
      beams: yes
      beamType: 250 x 450mm
    refuses: No level is at the columns
  - name: needs a beam type only with beams
    arguments:
      origin: [40000, 1000]
      spacingX: 5000
      baysX: 2
      sizeY: 7000
      baysY: 1
      columnType: 450mm Diameter
      level: Level 1
      height: 4000
      beams: yes
    refuses: needs beamType
  - name: has beams on each storey between columns of one lift
    arguments:
      origin: [40000, 1000]
      spacingX: 5000
      baysX: 1
      spacingY: 4000
      baysY: 1
      columnType: 450mm Diameter
      level: Level 1
      top: Level 3
      storeys: 2
      split: no
      beams: yes
      beamType: 250 x 450mm
    changes: { added: { OST_StructuralColumns: 4, OST_StructuralFraming: 8 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_StructuralColumns } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Location X, 45 m], [Location Y, 5 m], [Level, Level 1], [Top Level, Level 3]] }
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_StructuralFraming } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 3 } }
        expect: { hasRows: [[Start X, 45 m], [Start Y, 1 m], [End X, 45 m], [End Y, 5 m], [Level, Level 3]] }
