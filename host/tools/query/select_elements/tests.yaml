format: 1
tests:
  - name: replaces the selection
    before: { tool: select_elements, arguments: { elements: { filter: { category: OST_Floors } } } }
    arguments: { elements: { filter: { category: OST_Doors } } }
    expect: { figure: 39 }
    after: { tool: get_context, expect: { hasRows: [[Selected, 39]] } }
  - name: adds to it, each element once
    before: { tool: select_elements, arguments: { elements: { filter: { or: [{ category: OST_Floors }, { type: 800 x 2100mm }] } } } }
    arguments: { elements: { filter: { category: OST_Doors } }, mode: add }
    expect: { figure: 42 }
  - name: takes from it
    before: { tool: select_elements, arguments: { elements: { filter: { category: OST_Doors } } } }
    arguments: { elements: { filter: { level: Level 1 } }, mode: remove }
    after: { tool: summarize_elements, arguments: { elements: { selection: true } }, expect: { figure: 24 } }
