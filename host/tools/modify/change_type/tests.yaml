format: 1
tests:
  - name: changes those that differ
    arguments: { elements: { filter: { and: [{ category: OST_Doors }, { level: Level 2 }] } }, type: 900 x 2100mm }
    expect: { note: 7 elements had this type already }
    changes: { modified: { OST_Doors: 5 } }
    after:
      tool: summarize_elements
      arguments: { elements: { step: 0 }, groupBy: ['@type'] }
      expect: { rows: [[900 x 2100mm, 12]] }
  - name: refuses an element of another category
    arguments: { elements: { filter: { or: [{ category: OST_Doors }, { category: OST_Windows }] } }, type: 900 x 2100mm }
    refuses: 'cannot take the type Single Flush: 900 x 2100mm'
  - name: refuses a member of a group that is placed twice
    uses: [groups]
    before: { tool: copy_elements, arguments: { elements: { filter: { category: OST_IOSModelGroups } }, offset: [0, 60000, 0] } }
    arguments: { elements: { filter: { and: [{ category: OST_Furniture }, { room: Boardroom }] } }, type: Task Chair }
    refuses: which is placed more than once
