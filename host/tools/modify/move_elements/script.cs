using Lintel.ToolLibrary;

var ids = Editing.Placed(elements, "moved");
Editing.RequireUnpinned(elements, "moved");
Editing.RequireUngrouped(elements);
var targets = elements.Select(element => (element, point: PointOf(element)?.Add(offset))).ToList();

ElementTransformUtils.MoveElements(document, ids, offset);
document.Regenerate();

// Revit keeps a door in its wall without a word.
var held = targets.Count(target => target.point is not null && PointOf(target.element)?.IsAlmostEqualTo(target.point, 1e-4) == false);
if (held > 0) context.Note($"A host or a constraint kept {Wording.Count(held, "element")} from moving the whole way.");
return elements;

static XYZ? PointOf(Element element) => element is FamilyInstance { Location: LocationPoint location } ? location.Point : null;
