using Lintel.ToolLibrary;

return Parts.AddBoss(part, diameter, height, topDiameter);
