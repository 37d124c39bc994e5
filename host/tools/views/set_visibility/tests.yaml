format: 1
uses: [views]
tests:
  - name: hides for now what the active view shows
    arguments: { elements: { filter: { category: OST_Rooms } }, action: hide }
    expect: { rows: [['Floor Plan: Level 1', Hidden temporarily, Rooms, 13]], note: 'Floor Plan: Level 1 does not show them' }
    changes: { modified: { OST_Views: 1 } }
  - name: isolates, so that all else is hidden
    arguments: { elements: { filter: { field: ALL_MODEL_MARK, is: '=', value: D101 } }, action: isolate }
    after:
      tool: explain_visibility
      arguments: { elements: { filter: { field: ALL_MODEL_MARK, is: '=', value: D102 } } }
      expect: { hasRows: [[D102, Doors, It is hidden by Temporary Hide/Isolate]] }
  - name: reveals all that is hidden, in either way
    before:
      - { tool: set_visibility, arguments: { elements: { filter: { field: ALL_MODEL_MARK, is: '=', value: D101 } }, action: hide, how: permanent } }
      - { tool: set_visibility, arguments: { elements: { filter: { field: ALL_MODEL_MARK, is: '=', value: D102 } }, action: hide } }
    arguments: { action: reveal }
    expect: { rows: [['Floor Plan: Level 1', Temporary Hide/Isolate ended], ['Floor Plan: Level 1', Unhidden, Doors, 1]] }
  - name: turns a category off, but not where a template decides
    arguments: { elements: { filter: { category: OST_Grids } }, views: { filter: { category: OST_Views } }, action: hide, how: category }
    expect:
      hasRows: [['Section: Section 1', Category turned off, Grids]]
      note: 'Its template decides this, so skipped: Floor Plan: Level 2'
  - name: refuses to hide nothing
    arguments: { action: hide }
    refuses: No elements were given
  - name: hides a group by its members, as Revit hides no group itself
    before: &grouped { tool: set_grouped, arguments: { elements: { filter: { field: ALL_MODEL_MARK, is: '=', value: D101 } } } }
    arguments: { elements: { step: 0 }, action: hide, how: permanent }
    expect: { rows: [['Floor Plan: Level 1', Hidden for good, Doors, 1]] }
  - name: isolates a group with its members
    before: *grouped
    arguments: { elements: { step: 0 }, action: isolate }
    after:
      tool: find_elements
      arguments: { elements: { filter: { and: [{ category: OST_Doors }, { view: { activeView: true } }] } } }
      expect: { total: 1 }
