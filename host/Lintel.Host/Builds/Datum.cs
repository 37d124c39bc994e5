using Autodesk.Revit.DB;
using Lintel.Host.Rpc;
using Lintel.Scripting;

namespace Lintel.Host.Builds;

/// <summary>Where a level or a straight grid belongs. So much hangs on one that it is moved there, and not made again.</summary>
/// <param name="Name">Its name.</param>
/// <param name="Elevation">A level's.</param>
/// <param name="Ends">A grid's.</param>
internal sealed record Datum(string Name, double Elevation, (XYZ From, XYZ To)? Ends)
{
    /// <summary>Null unless making one level or grid is all that the step did.</summary>
    public static Datum? Of(Document document, BuiltStep step) =>
        step.Tool is not ("create_levels" or "create_grids") || step.Returned.Length != 1 || !step.Products().Any() ? null
        : document.GetElement(step.Returned[0]) switch
        {
            Level level => new(level.Name, level.Elevation, null),
            Grid { Curve: Line line } grid => new(grid.Name, 0, (line.GetEndPoint(0), line.GetEndPoint(1))),
            _ => null,
        };

    /// <summary>Needs a transaction.</summary>
    public static void Move(IReadOnlyList<(Element Element, Datum To)> moves)
    {
        // One may be taking the name that another gives up.
        var renamed = moves.Where(move => move.Element.Name != move.To.Name).ToList();
        foreach (var (element, _) in renamed) Field.ElementName.Write(element, Hashes.NewName());
        foreach (var (element, to) in renamed) Field.ElementName.Write(element, to.Name);
        foreach (var (element, to) in moves)
        {
            var isPinned = element.Pinned;
            if (isPinned) element.Pinned = false;
            if (element is Level level) level.Elevation = to.Elevation;
            else if (element is Grid grid && to.Ends is { } ends)
                ElementTransformUtils.MoveElement(grid.Document, grid.Id, Flat(ends.From - grid.Curve.GetEndPoint(0)));
            if (isPinned) element.Pinned = true;
        }
    }

    /// <summary>Revit can move a grid, but not give it another line.</summary>
    public bool CanBecome(Datum other) => Ends is { } mine && other.Ends is { } theirs
        ? Name == other.Name && Flat(mine.To - mine.From).IsAlmostEqualTo(Flat(theirs.To - theirs.From))
        : Ends is null && other.Ends is null;

    private static XYZ Flat(XYZ vector) => new(vector.X, vector.Y, 0);
}
