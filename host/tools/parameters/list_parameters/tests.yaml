format: 1
tests:
  - name: gives each parameter's kind, owner, fill and values
    arguments: { category: OST_Doors }
    expect:
      hasRows:
        - [Fire Rating, Text, Type, 10, '30 min, 60 min']
        - [Comments, Text, Instance, 0, null]
        - [Height, Length, Type, 39, '2100 mm, 2400 mm']
        - [Mark, Text, Instance, 39, 'D101, D102, D103, D104, D105, D106, D107, D108 and 31 more']
  - name: includes project parameters
    arguments: { category: OST_Rooms }
    expect: { hasRows: [[Floor Covering, Text, Instance, 39, 'Carpet, Tile']] }
