using Lintel.ToolLibrary;

var grid = Grid.Create(document, Placing.Lines(document, ends, 0).Single());
if (name is not null) Field.ElementName.Write(grid, name);
return grid;
