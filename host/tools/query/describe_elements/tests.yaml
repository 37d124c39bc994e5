format: 1
tests:
  - name: gives one element's identity, parameters and place
    arguments: { elements: { filter: { field: ALL_MODEL_MARK, is: '=', value: D102 } } }
    expect:
      elements: 1
      hasRows:
        - [Name, 900 x 2100mm]
        - [Family, Single Flush]
        - [Level, Level 1]
        - [Room, Kitchen]
        - [Mark, D102, Instance]
        - [Width, 900 mm, Type]
        - [Location X, 10500 mm]
        - [Location Y, 6000 mm]
  - name: gives several elements a row each
    arguments: { elements: { filter: { category: OST_Floors } } }
    expect:
      rows:
        - [Ground Slab 300mm, Floors, Floor, Level 1]
        - [Concrete Slab 250mm, Floors, Floor, Level 2]
        - [Concrete Slab 250mm, Floors, Floor, Level 3]
