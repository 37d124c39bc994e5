format: 1
# What is checked afterwards is the newest element of a category.
tests:
  - name: names a range that leaves out I
    arguments:
      origin: [40000, 1000]
      spacingX: 5000
      baysX: 2
      spacingsY: '2 x 3 m, 4.5 m'
      namesX: X08
      namesY: G to K
      extension: 1500
    changes: { added: { OST_Grids: 7 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Grids } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Name, K], [Start X, 38.5 m], [Start Y, 11.5 m], [End X, 51.5 m], [End Y, 11.5 m]] }
      - tool: describe_elements
        arguments: { elements: { filter: { and: [{ category: OST_Grids }, { field: '@name', is: '=', value: X10 }] } } }
        expect: { hasRows: [[Start X, 50 m], [Start Y, -0.5 m], [End Y, 13 m]] }
  - name: takes listed names, and a range that counts down
    arguments: { origin: [40000, 1000], spacingX: 5000, baysX: 2, spacingY: 3000, baysY: 1, namesX: 'P, R, T', namesY: 2-9~2-8 }
    changes: { added: { OST_Grids: 5 } }
    after:
      - tool: find_elements
        arguments: { elements: { filter: { category: OST_Grids } }, sortBy: '@id', order: descending, limit: 1 }
        expect: { total: 1 }
      - tool: describe_elements
        arguments: { elements: { step: 1 } }
        expect: { hasRows: [[Name, 2-8], [Start Y, 4 m]] }
  - name: refuses too few names
    arguments: { origin: [40000, 1000], spacingX: 5000, baysX: 2, spacingY: 3000, baysY: 1, namesX: 7-8, namesY: F }
    refuses: does not give 3 names
