format: 1
tests:
  - name: gives a wall's thickness and a door's width, and no size that a type lacks
    expect:
      hasRows:
        - [Exterior - Brick 300mm, Basic Wall, 300 mm, null, true]
        - [900 x 2100mm, Single Flush, 900 mm, null, true]
        - [450mm Diameter, Concrete Round Column, null, null, false]
