using Autodesk.Revit.DB;
using Lintel.Scripting;

namespace Lintel.Host.Sequences;

/// <summary>The functions that set a building out. Lengths are in millimetres.</summary>
internal static class SettingOut
{
    private const int MostRepeats = 1000;

    // By name, since the stand-in's levels do not have it.
    private static readonly BuiltInParameter? IsStorey = BuiltInNames<BuiltInParameter>.Parse("LEVEL_IS_BUILDING_STORY");

    public static Items Repeated(Term value, int count) => count is >= 0 and <= MostRepeats
        ? new(count, _ => value)
        : throw new ToolException($"It cannot be repeated {count} times.", "Try other values.");

    /// <summary>The building storeys above one elevation and below another, from the lowest up and one at each height.</summary>
    public static Made LevelsBetween(Document document, double low, double high) => Made.Of(
        new FilteredElementCollector(document).OfClass(typeof(Level)).Cast<Level>()
            .Where(level => IsStorey is not { } flag || level.get_Parameter(flag)?.AsInteger() != 0)
            .GroupBy(level => Math.Round(FieldValue.Length(level.Elevation).Number, 1))
            .Where(same => same.Key > low + 0.1 && same.Key < high - 0.1).OrderBy(same => same.Key).Select(same => same.First().Id));

    /// <summary>How far an element's box goes from its point, that way.</summary>
    public static Amount? Reach(Element element, double degrees)
    {
        if (element.Location is not LocationPoint { Point: var point } || element.get_BoundingBox(null) is not { } box) return null;
        var (low, high, radians) = (box.Min - point, box.Max - point, degrees / 180 * Math.PI);
        return Amount.Of(FieldValue.Length(Math.Min(ToSide(low.X, high.X, Math.Cos(radians)), ToSide(low.Y, high.Y, Math.Sin(radians)))));

        static double ToSide(double low, double high, double rate) =>
            Math.Abs(rate) < 1e-9 ? double.MaxValue : (rate > 0 ? high : low) / rate;
    }

    /// <summary>The corners clockwise from the first, which is not given again, with each side moved outwards.</summary>
    public static Items Outline(List<Place> points, double outwards)
    {
        List<XYZ> corners = [.. points.Select(point => new XYZ(point.X, point.Y, 0))];
        if (corners.Count > 1 && corners[0].DistanceTo(corners[corners.Count - 1]) < 1) corners.RemoveAt(corners.Count - 1);
        List<int> all = [.. Enumerable.Range(0, corners.Count)];
        var area = all.Sum(at => (corners[at] - corners[0]).CrossProduct(Side(corners, at)).Z) / 2;
        if (Math.Abs(area) < 1 || all.Exists(at => Side(corners, at).GetLength() < 1 || all.Exists(other => Cross(corners, at, other))))
            throw new ToolException("The outline crosses itself or encloses nothing.", "Give at least three corners, in order.");
        if (area > 0) corners.Reverse(1, corners.Count - 1);

        var moved = all.ConvertAll(at =>
        {
            var (before, after) = (Left(Side(corners, at + corners.Count - 1)), Left(Side(corners, at)));
            return corners[at] + ((before + after) * (outwards / Math.Max(1 + before.DotProduct(after), 1e-9)));
        });
        return all.Exists(at => Side(moved, at).DotProduct(Side(corners, at)) <= 0)
            ? throw new ToolException("The outline is too small for walls so thick.", "Give a larger size.")
            : Items.Of(moved.Select(corner => new Place(corner.X, corner.Y)));
    }

    private static XYZ Side(List<XYZ> corners, int at) => corners[(at + 1) % corners.Count] - corners[at % corners.Count];

    private static XYZ Left(XYZ side) => XYZ.BasisZ.CrossProduct(side).Normalize();

    private static bool Cross(List<XYZ> corners, int one, int other)
    {
        return Straddles(one, other) && Straddles(other, one);

        bool Straddles(int line, int side)
        {
            var (left, start) = (Left(Side(corners, line)), corners[side] - corners[line]);
            return Side(corners, line).GetLength() >= 1 && left.DotProduct(start) * left.DotProduct(start + Side(corners, side)) < -1;
        }
    }
}
