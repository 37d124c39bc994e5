using Lintel.ToolLibrary;

return Parts.CutGroove(part, width, depth, along, offset);
