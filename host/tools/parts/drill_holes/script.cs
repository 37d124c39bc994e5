using Lintel.ToolLibrary;

var drill = new Drill(diameter, depth, counterboreDiameter, counterboreDepth, countersinkDiameter, thread);
return Parts.DrillAt(part, drill, at, from);
