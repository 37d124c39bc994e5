format: 1
uses: [views, annotation]
tests:
  - name: tags the two rooms of the active view that have no tag
    arguments: { elements: { filter: { category: OST_Rooms } } }
    changes: { added: { OST_RoomTags: 2 } }
    expect: { rows: [['109', Storage, 'Floor Plan: Level 1'], ['111', Plant Room]], note: 'having a tag in that view already: 11' }
  - name: tags doors in a named view, and not a second time
    before: { tool: tag_elements, arguments: { elements: { filter: { field: ALL_MODEL_MARK, is: '=', value: D201 } }, views: { filter: { and: [{ category: OST_Views }, { field: '@name', is: '=', value: Level 2 }] } } } }
    arguments: { elements: { filter: { category: OST_Doors } }, views: { filter: { and: [{ category: OST_Views }, { field: '@name', is: '=', value: Level 2 }] } } }
    expect: { hasRows: [[D202]], note: 'already: 1.' }
    after:
      tool: find_untagged
      arguments: { elements: { filter: { category: OST_Doors } }, views: { filter: { and: [{ category: OST_Views }, { field: '@name', is: '=', value: Level 2 }] } } }
      expect: { total: 0 }
  - name: refuses elements that the view does not show
    arguments: { elements: { filter: { and: [{ category: OST_Rooms }, { level: Level 3 }] } } }
    refuses: 'None of these elements shows in "Floor Plan: Level 1"'
  - name: refuses a category with no tag family
    arguments: { elements: { filter: { category: OST_Floors } } }
    refuses: no tag family for Floors
  - name: leaves out what is just outside the crop, which Revit may list as shown
    before:
      - { tool: place_columns, arguments: { points: [[3000, 3000]], type: 300 x 300mm, level: Level 1, top: Level 2 } }
      - { tool: set_view_crop, arguments: { corners: [[3500, 0], [9000, 6000]], margin: 10 } }
    arguments: { elements: { step: 0 } }
    refuses: None of these elements shows
