using Lintel.ToolLibrary;

return Parts.CutPocket(part, length, width, depth, cornerRadius, at, from);
