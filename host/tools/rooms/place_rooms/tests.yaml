format: 1
uses: [rooms]
tests:
  - name: fills each enclosed region, less an island in it, and passes over a riser
    before:
      - { tool: create_walls, arguments: { path: [[10000, 0], [10000, 14400]], type: Interior - Partition 100mm, level: Roof, height: 3000 } }
      - { tool: create_walls, arguments: { path: [[2000, 2000], [2900, 2000], [2900, 2900], [2000, 2900], [2000, 2000]], type: Interior - Partition 100mm, level: Roof, height: 3000 } }
    arguments: { level: Roof, name: Terrace }
    expect: { note: 'under 1 m²: 1' }
    changes: { added: { OST_Walls: 5, OST_Rooms: 2 } }
    after:
      - { tool: list_rooms, arguments: { rooms: { step: 2 } }, expect: { hasRows: [[Terrace, '314', Roof, 137.18 m2], [Terrace, '315', Roof, 279.18 m2]] } }
  - name: places none where every region has one
    arguments: { level: Level 1 }
    expect: { note: has no enclosed region without a room }
    changes: {}
  - name: places one room for two points in a region
    arguments: { level: Roof, points: [[4000, 3000], [9000, 3000]] }
    expect: { note: '314 Room is at (9000, 3000) mm already' }
    changes: { added: { OST_Rooms: 1 } }
  - name: refuses a point outside
    arguments: { level: Level 1, points: [[-5000, 0]] }
    refuses: No free region is enclosed
  - name: passes over a point outside, if told to
    arguments: { level: Roof, points: [[-5000, 0], [4000, 3000]], whereOpen: skip }
    expect: { note: 'No free region is enclosed at (-5000, 0) mm' }
    changes: { added: { OST_Rooms: 1 } }
