format: 1
uses: views
# What is checked afterwards is the newest element of a category.
tests:
  - name: makes a sheet for each level
    arguments: { levels: { filter: { category: OST_Levels } }, titleBlock: A3 metric, number: A150 }
    changes: { added: { OST_Views: 4, OST_Sheets: 4, OST_Viewports: 4 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Sheets } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Sheet Number, A153], [Sheet Name, Roof Plan]] }
  - name: refuses a name that is taken
    arguments: { levels: { filter: { category: OST_Levels } }, titleBlock: A1 metric, number: A150, name: '{level}' }
    refuses: has such a name already
