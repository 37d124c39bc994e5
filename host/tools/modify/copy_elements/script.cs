using Lintel.ToolLibrary;

const int MostCopies = 250_000;

var originals = Editing.Placed(elements, "copied").ToHashSet();
if (offset.IsZeroLength()) throw new ToolException("The copies would lie exactly on the originals.", "Give a distance.");
if ((long)count * originals.Count > MostCopies)
{
    throw new ToolException($"That would make more than {MostCopies} elements.", "Copy fewer elements, or fewer times.");
}

if (elements.FirstOrDefault(WouldLeaveItsWall) is { } hosted)
{
    throw new ToolException($"{Wording.Label(hosted)} can only be copied along its wall.", "Place a new one in the other wall.");
}

return Editing.CopiesOf(
    elements, Enumerable.Range(1, count).SelectMany(copy => ElementTransformUtils.CopyElements(document, originals, offset * copy)));

// A copy keeps its original's host, so it would land somewhere other than was asked.
bool WouldLeaveItsWall(Element element) =>
    Editing.WallOf(element) is { Location: LocationCurve { Curve: Line axis } } wall
    && !originals.Contains(wall.Id)
    && Math.Abs(axis.Direction.CrossProduct(offset).Z) > document.Application.ShortCurveTolerance;
