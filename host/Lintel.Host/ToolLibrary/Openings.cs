using Autodesk.Revit.DB;
using Autodesk.Revit.DB.Structure;
using Lintel.Scripting;

namespace Lintel.ToolLibrary;

/// <summary>Puts doors and windows in a wall. Revit takes any point, and leaves the opening wherever it falls.</summary>
public static class Openings
{
    private const double OneMillimetre = 1 / 304.8;

    /// <param name="level">Null for the wall's own.</param>
    /// <param name="sill">Above the level, in feet.</param>
    public static IReadOnlyList<Element> Place(ElementType type, Element host, IReadOnlyList<XYZ> points, Level? level, double sill)
    {
        var symbol = Placing.Symbol(type, "in a wall", FamilyPlacementType.OneLevelBasedHosted);
        if (host is not Wall { Location: LocationCurve { Curve: var axis } } wall || wall.WallType?.Kind == WallKind.Curtain)
        {
            throw new ToolException($"{Wording.Label(host)} cannot hold an opening.", "Choose a basic or stacked wall.");
        }

        level ??= Elements.LevelOf(wall) ?? throw new ToolException($"{Wording.Label(wall)} has no level.", "Name a level.");
        var bottom = level.ProjectElevation + sill;
        RequireHeightInWall(wall, bottom, bottom + Size(symbol, BuiltInParameter.FAMILY_HEIGHT_PARAM));
        var centres = points.Select(point => CentreInWall(wall, axis, point, Size(symbol, BuiltInParameter.FAMILY_WIDTH_PARAM))).ToList();

        var document = wall.Document;
        var openings = centres
            .Select(centre => Placing.At(centre, bottom))
            .Select(centre => document.Create.NewFamilyInstance(centre, symbol, wall, level, StructuralType.NonStructural))
            .ToList();
        document.Regenerate();
        // The API does not say whether a point's Z counts from the level, and a family may bring a sill height of its own.
        foreach (var opening in openings) Placing.Set(opening, BuiltInParameter.INSTANCE_SILL_HEIGHT_PARAM, sill);
        return openings;
    }

    /// <param name="distance">From the wall's start to the opening's centre, in feet. Null for the middle.</param>
    public static XYZ Along(Element host, double? distance)
    {
        if (host.Location is not LocationCurve { Curve: var axis })
            throw new ToolException($"{Wording.Label(host)} cannot hold an opening.", "Choose a basic or stacked wall.");
        if (distance > axis.Length)
            throw new ToolException($"{Wording.Label(host)} is only {Wording.Length(axis.Length)} long.", "Give a shorter distance.");
        return axis.Evaluate(distance / axis.Length ?? 0.5, true);
    }

    /// <summary>The wall's other doors and windows that one of these shares some of the wall with.</summary>
    public static IEnumerable<Element> Overlapped(Element host, IReadOnlyList<Element> openings) =>
        ((Wall)host).FindInserts(false, false, false, false).Select(host.Document.GetElement)
            .Where(other => openings.Any(opening => opening.Id != other.Id && Overlap(opening, other)));

    private static bool Overlap(Element one, Element other) =>
        (one, other) is (FamilyInstance { Location: LocationPoint here } first, FamilyInstance { Location: LocationPoint there } second)
        && Placing.At(here.Point - there.Point, 0).GetLength() + OneMillimetre
            < (Size(first.Symbol, BuiltInParameter.FAMILY_WIDTH_PARAM) + Size(second.Symbol, BuiltInParameter.FAMILY_WIDTH_PARAM)) / 2
        && (one.get_BoundingBox(null), other.get_BoundingBox(null)) is ({ } box, { } otherBox)
        && Math.Min(box.Max.Z, otherBox.Max.Z) - Math.Max(box.Min.Z, otherBox.Min.Z) > OneMillimetre;

    /// <summary>Zero where the size is each instance's own, which leaves only the opening's centre to check.</summary>
    private static double Size(FamilySymbol symbol, BuiltInParameter size) =>
        symbol.get_Parameter(size) is { HasValue: true } known ? known.AsDouble() : 0;

    private static XYZ CentreInWall(Wall wall, Curve axis, XYZ point, double width)
    {
        var (start, end) = (axis.GetEndPoint(0), axis.GetEndPoint(1));
        var inPlane = Placing.At(point, start.Z);
        var outside = axis.Distance(inPlane) - (wall.Width / 2);
        if (outside > OneMillimetre)
        {
            throw new ToolException(
                $"The point {Wording.Point(point)} is not in {Wording.Label(wall)}: it is {Wording.Length(outside)} away.",
                $"Give a point in the wall, which runs from {Wording.Point(start)} to {Wording.Point(end)}.");
        }

        var centre = axis.Project(inPlane).XYZPoint;
        return Math.Min(centre.DistanceTo(start), centre.DistanceTo(end)) + OneMillimetre >= width / 2
            ? centre
            : throw new ToolException(
                $"An opening {Wording.Length(width)} wide at {Wording.Point(point)} would run past the end of the wall.",
                $"Keep its centre at least {Wording.Length(width / 2)} from each end.");
    }

    private static void RequireHeightInWall(Wall wall, double bottom, double top)
    {
        if (wall.get_BoundingBox(null) is not { } box) return;
        var isAbove = bottom > box.Max.Z - OneMillimetre;
        var isBelow = top > bottom && top < box.Min.Z + OneMillimetre;
        if (!isAbove && !isBelow) return;
        throw new ToolException(
            $"An opening that starts at elevation {Wording.Length(bottom)} is not in {Wording.Label(wall)}, "
                + $"which rises from {Wording.Length(box.Min.Z)} to {Wording.Length(box.Max.Z)}.",
            "Check the level and the sill height.");
    }
}
