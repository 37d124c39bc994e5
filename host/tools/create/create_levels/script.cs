var others = new FilteredElementCollector(document).OfClass(typeof(Level)).Cast<Level>().ToList();

var level = Level.Create(document, elevation);
// Create counts from the internal origin, but the level's head may count from a base point. It must read as was asked.
if (!IsAtElevation(level)) level.Elevation = elevation;
if (name is not null) Field.ElementName.Write(level, name);

foreach (var twin in others.Where(IsAtElevation)) context.Note($"{twin.Name} is already at this elevation.");
return level;

bool IsAtElevation(Level candidate) => FieldValue.Length(candidate.Elevation).Matches(FieldValue.Length(elevation));
