format: 1
tests:
  - name: lists a category's types with how many are placed
    arguments: { category: OST_Windows }
    expect:
      elements: 4
      rows: [[900 x 600mm, Awning, 11], [1200 x 1500mm, Casement, 10], [1800 x 1500mm, Casement, 42], [2400 x 1800mm, Fixed, 0]]
  - name: lists the unused
    arguments: { category: OST_Walls, usage: unused }
    expect: { rows: [[Exterior - Rendered Block 250mm, Basic Wall, 0]] }
  - name: lists the used of every category
    arguments: { usage: used }
    expect: { hasRows: [[Copper, Pipe Types, Pipes, 18], [Three Seater, Sofa, Furniture, 1]] }
