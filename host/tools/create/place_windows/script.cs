using Lintel.ToolLibrary;

return Openings.Place(type, host, points ?? [Openings.Along(host, distance)], level, sill);
