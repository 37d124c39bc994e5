format: 1
tests:
  - name: deletes
    arguments: { elements: { filter: { type: Task Chair } } }
    changes: { deleted: { OST_Furniture: 85 } }
  # 1068 is the corridor's south wall on Level 1, which has five doors.
  - name: takes a wall's doors with it, as knock-on changes
    arguments: { elements: { ids: ['1068'] } }
    changes: { deleted: { OST_Walls: 1 } }
    after: { tool: summarize_elements, arguments: { elements: { filter: { category: OST_Doors } } }, expect: { figure: 34 } }
  - name: refuses when nothing matches
    arguments: { elements: { filter: { and: [{ category: OST_Rooms }, { level: Roof }] } } }
    refuses: no elements
  - name: names the open view, which Revit will not delete
    uses: [views]
    arguments: { elements: { filter: { category: OST_Views } } }
    refuses: 'Floor Plan: Level 1 is the open view'
