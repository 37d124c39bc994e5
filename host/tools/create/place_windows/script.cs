using Lintel.ToolLibrary;

return Openings.Place(type, host, points, level, sill);
