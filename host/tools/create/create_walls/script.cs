using Lintel.ToolLibrary;

return Placing.Lines(document, path, level.ProjectElevation)
    .Select(line => Wall.Create(document, line, type.Id, level.Id, height, offset: 0, flip: false, structural: false))
    .ToList();
