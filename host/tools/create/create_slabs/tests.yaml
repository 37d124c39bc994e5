format: 1
tests:
  - name: creates a floor of an L shape
    arguments:
      outline: [[32000, 0], [38000, 0], [38000, 2000], [35000, 2000], [35000, 4000], [32000, 4000]]
      type: Timber Deck 150mm
      level: Level 2
    changes: { added: { OST_Floors: 1 } }
    after:
      tool: find_elements
      arguments: { elements: { step: 0 }, fields: ['@level', HOST_AREA_COMPUTED, FLOOR_HEIGHTABOVELEVEL_PARAM] }
      expect:
        rows: [[Timber Deck 150mm, Level 2, 18 m2, 0 mm]]
  - name: takes an outline that ends on its first corner
    arguments: { outline: [[32000, 0], [36000, 0], [36000, 3000], [32000, 0]], type: Timber Deck 150mm, level: Level 1 }
    after:
      tool: find_elements
      arguments: { elements: { step: 0 }, fields: [HOST_AREA_COMPUTED] }
      expect:
        rows: [[Timber Deck 150mm, 6 m2]]
  - name: refuses an outline that crosses itself
    arguments: { outline: [[0, 0], [4000, 4000], [4000, 0], [0, 4000]], type: Timber Deck 150mm, level: Level 1 }
    refuses: crosses itself
  - name: refuses corners in one line
    arguments: { outline: [[0, 0], [2000, 0], [4000, 0]], type: Timber Deck 150mm, level: Level 1 }
    refuses: encloses nothing
