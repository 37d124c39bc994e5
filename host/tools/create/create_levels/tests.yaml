format: 1
tests:
  - name: creates a named level
    arguments: { elevation: 14800, name: Nível 5 }
    changes: { added: { OST_Levels: 1 } }
    after: { tool: list_named, arguments: { kind: levels }, expect: { total: 5, hasRows: [[Nível 5, 14.8 m]] } }
  - name: says when a level is at that elevation already
    arguments: { elevation: 4000 }
    expect: { note: Level 2 is already at this elevation }
  - name: refuses a name that is in use
    arguments: { elevation: 14800, name: Roof }
    refuses: cannot be named "Roof"
