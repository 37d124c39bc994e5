using Lintel.ToolLibrary;

return Parts.CutNotch(part, side, length, width, depth, offset);
