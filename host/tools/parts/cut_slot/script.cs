using Lintel.ToolLibrary;

return Parts.CutSlot(part, length, width, along, depth, at, from);
