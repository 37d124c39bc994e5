using Lintel.ToolLibrary;

return Parts.CreateRevolved(profile, level, point, name);
