using Autodesk.Revit.DB;
using Lintel.Scripting;

namespace Lintel.ToolLibrary;

/// <summary>What the tools that create elements share. Lengths are in feet.</summary>
public static class Placing
{
    public static XYZ At(XYZ point, double z) => new(point.X, point.Y, z);

    /// <summary>A level line from each point to the next.</summary>
    public static IReadOnlyList<Line> Lines(Document document, IReadOnlyList<XYZ> points, double z) =>
    [
        .. points.Zip(points.Skip(1), (start, end) => start.DistanceTo(end) > document.Application.ShortCurveTolerance
            ? Line.CreateBound(At(start, z), At(end, z))
            : throw new ToolException(
                $"The points {Wording.Point(start)} and {Wording.Point(end)} are too close together for a line.",
                "Move one of them, or leave it out.")),
    ];

    /// <summary>Revit places a family that needs a host without one, and it then cuts nothing or does not show.</summary>
    /// <param name="how">Such as "in a wall".</param>
    public static FamilySymbol Symbol(ElementType type, string how, params FamilyPlacementType[] placements) =>
        type is FamilySymbol { Family.IsInPlace: false } symbol && placements.Contains(symbol.Family.FamilyPlacementType)
            ? symbol
            : throw new ToolException($"{type.FamilyName}: {type.Name} is not a family that is placed {how}.", "Choose another type.");

    public static void Set(Element element, BuiltInParameter parameter, double length) =>
        Set(element, parameter, found => found.Set(length), found => Math.Abs(found.AsDouble() - length) < 1e-9);

    public static void Set(Element element, BuiltInParameter parameter, Level level) =>
        Set(element, parameter, found => found.Set(level.Id), found => found.AsElementId() == level.Id);

    private static void Set(Element element, BuiltInParameter parameter, Func<Parameter, bool> set, Func<Parameter, bool> holds)
    {
        var found = element.get_Parameter(parameter);
        if (found is not null && ((found.HasValue && holds(found)) || (!found.IsReadOnly && set(found)))) return;
        throw new ToolException(
            $"{found?.Definition.Name ?? parameter.ToString()} cannot be set on this family.", "Choose another type.");
    }
}
