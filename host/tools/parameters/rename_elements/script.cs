using Lintel.ToolLibrary;

if (elements.Count == 0) throw new ToolException("There are no elements to be renamed.", "Select some, or widen the filter.");

// {n} goes in first, so that an old name that has "{n}" in it stays as it is.
var renames = Ordering.UpTheBuilding(elements)
    .Select((element, index) => (element, from: Elements.NameOf(element), pattern: name.Replace("{n}", $"{index + 1}")))
    .Select(rename => (rename.element, rename.from, to: rename.pattern.Replace("{name}", rename.from)))
    .Where(rename => rename.from != rename.to)
    .ToList();

// Grid 1 can become 2 only once grid 2 has let go of its name.
var wanted = renames.Select(rename => rename.to).ToHashSet(StringComparer.OrdinalIgnoreCase);
foreach (var (element, from, _) in renames.Where(rename => wanted.Contains(rename.from)))
{
    Field.ElementName.Write(element, $"{from} (renaming {element.Id.ToText()})");
}

foreach (var (element, _, to) in renames) Field.ElementName.Write(element, to);
return elements;
