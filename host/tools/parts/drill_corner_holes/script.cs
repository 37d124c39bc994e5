using Lintel.ToolLibrary;

var drill = new Drill(diameter, depth, counterboreDiameter, counterboreDepth, countersinkDiameter, thread);
return Parts.DrillCorners(part, drill, inset, insetY);
