format: 1
tests:
  - name: lists levels from the lowest up
    before: { tool: create_levels, arguments: { elevation: -3000, name: Undercroft } }
    arguments: { kind: levels }
    expect: { rows: [[Undercroft, -3 m], [Level 1, 0 m], [Level 2, 4 m], [Level 3, 7.6 m], [Roof, 11.2 m]] }
  - name: lists grids with their ends
    arguments: { kind: grids }
    expect: { total: 10, hasRows: [['2', 6 m, -2.5 m, 6 m, 16.9 m], [A, -2.5 m, 0 m, 32.5 m, 0 m]] }
