format: 1
# What is checked afterwards is the newest element of a category.
tests:
  - name: puts chairs round a table
    arguments: { centre: [50000, 0], radius: 800, count: 4, type: Task Chair, level: Level 1, table: yes, tableType: 900mm Round }
    changes: { added: { OST_Furniture: 5 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Furniture } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Location X, 50 m], [Location Y, -0.8 m]] }
