format: 1
tests:
  - name: creates a named grid line
    arguments: { ends: [[36000, -2500], [36000, 16900]], name: '7' }
    changes: { added: { OST_Grids: 1 } }
    after: { tool: list_named, arguments: { kind: grids }, expect: { hasRows: [['7', 36 m, -2.5 m, 36 m, 16.9 m]] } }
  - name: leaves the name to Revit
    arguments: { ends: [[0, 20000], [30000, 20000]] }
    changes: { added: { OST_Grids: 1 } }
  - name: refuses a name that is in use
    arguments: { ends: [[0, 20000], [30000, 20000]], name: A }
    refuses: cannot be named "A"
  - name: refuses one point twice
    arguments: { ends: [[500, 500], [500, 500]] }
    refuses: too close together
