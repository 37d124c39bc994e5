using Lintel.ToolLibrary;

var drill = new Drill(diameter, depth, counterboreDiameter, counterboreDepth, countersinkDiameter, thread);
return Parts.DrillCircle(part, drill, count, circle, startAngle);
