using Lintel.ToolLibrary;

return Parts.CreateCylinder(diameter, height, bore, wall, topDiameter, level, point, name);
