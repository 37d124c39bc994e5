using Autodesk.Revit.DB;
using Lintel.Host.Model;

namespace Lintel.Host.Pane;

/// <summary>
/// Makes an outline of the loops that Revit gives. Revit promises neither their order nor where each starts, and an apply is
/// refused if its outlines differ from the preview's, so the same shape always comes out as the same points.
/// </summary>
internal static class PlanLoops
{
    /// <summary>Null if no loop has an area in plan.</summary>
    public static PlanOutline? Outline(IEnumerable<IEnumerable<XYZ>> loops)
    {
        List<IReadOnlyList<XYZ>> tidy = [.. loops.Select(Tidy).OfType<List<XYZ>>().OrderBy(loop => (Place(loop[0]), Place(loop[1])))];
        return tidy.Count == 0 ? null : new PlanOutline(tidy, []);
    }

    /// <summary>The loop round a path of that width.</summary>
    public static IEnumerable<XYZ> Band(IList<XYZ> path, double width)
    {
        var offsets = path.Select((_, index) =>
        {
            var along = path[Math.Min(index + 1, path.Count - 1)] - path[Math.Max(index - 1, 0)];
            var across = new XYZ(-along.Y, along.X, 0);
            return across.IsZeroLength() ? across : across.Normalize() * (width / 2);
        }).ToList();
        return Side(1).Concat(Side(-1).Reverse());

        IEnumerable<XYZ> Side(int sign) => path.Zip(offsets, (point, offset) => point + (offset * sign));
    }

    private static (double X, double Y) Place(XYZ point) => (Math.Round(point.X, 5), Math.Round(point.Y, 5));

    private static List<XYZ>? Tidy(IEnumerable<XYZ> loop)
    {
        // Each curve of a loop starts where the last one ended.
        var given = loop.ToList();
        var points = given.Where((point, index) => Place(point) != Place(given[(index + 1) % given.Count])).ToList();
        var area = points.Zip(points.Skip(1), (point, next) => (point - points[0]).CrossProduct(next - points[0]).Z).Sum();
        if (Math.Abs(area) < 1e-6) return null;
        if (area < 0) points.Reverse();
        var lowest = points.Min(Place);
        var first = points.FindIndex(point => Place(point) == lowest);
        return [.. points.Skip(first), .. points.Take(first)];
    }
}
