using Lintel.ToolLibrary;

var ids = Editing.Placed(elements, "rotated").ToHashSet();
Editing.RequireUnpinned(elements, "rotated");
Editing.RequireUngrouped(elements);
if (elements.FirstOrDefault(element => Editing.WallOf(element) is { } wall && !ids.Contains(wall.Id)) is { } hosted)
{
    throw new ToolException($"{Wording.Label(hosted)} is in a wall, and can only turn with it.", "Leave it out, or rotate the wall too.");
}

if (centre is not null)
{
    ElementTransformUtils.RotateElements(document, ids, AxisAt(centre), angle);
    return elements;
}

// All centres are found first, because turning one wall stretches those that are joined to it.
var turns = elements
    .Where(element => Editing.WallOf(element) is null)
    .Select(element => (element.Id, AxisAt(Editing.CentreOf(element))))
    .ToList();
foreach (var (id, axis) in turns) ElementTransformUtils.RotateElement(document, id, axis, angle);
return elements;

static Line AxisAt(XYZ point) => Line.CreateBound(point, point + XYZ.BasisZ);
