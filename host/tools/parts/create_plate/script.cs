using Lintel.ToolLibrary;

return Parts.CreatePlate(length, width, thickness, cornerRadius, chamfer, corners, level, point, name);
