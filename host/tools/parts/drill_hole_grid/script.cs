using Lintel.ToolLibrary;

var drill = new Drill(diameter, depth, counterboreDiameter, counterboreDepth, countersinkDiameter, thread);
return Parts.DrillGrid(part, drill, countX, countY, pitchX, pitchY, fromWest, fromSouth);
