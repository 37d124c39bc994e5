format: 1
uses: views
# What is checked afterwards is the newest element of a category.
tests:
  - name: puts a plan of each new level on its sheet
    arguments: { above: Roof, count: 2, storeyHeight: 3100, names: Plant 1, sheets: yes, titleBlock: A1 metric, number: A150 }
    changes: { added: { OST_Levels: 2, OST_Views: 2, OST_Sheets: 2, OST_Viewports: 2 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Levels } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Name, Plant 2], [Elevation, 17.4 m]] }
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Sheets } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 3 } }
        expect: { hasRows: [[Sheet Number, A151], [Sheet Name, Plant 2]] }
  - name: takes listed elevations and names in their order
    arguments: { elevations: '-3, -6.5 m', names: 'Lower Ground, Cellar' }
    changes: { added: { OST_Levels: 2 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Levels } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Name, Cellar], [Elevation, -6.5 m]] }
