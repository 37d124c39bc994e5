using Lintel.ToolLibrary;

return Parts.CreatePrism(outline, thickness, level, point, name);
