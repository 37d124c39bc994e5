using Autodesk.Revit.DB;
using Lintel.Host.Arguments;

namespace Lintel.Host.Model;

/// <summary>An outline as on the wire, in mm.</summary>
internal sealed record Shape(double[][][] Loops, double[][][] Lines)
{
    /// <summary>An outline with more is drawn as its bounds, so that a change with two of them fits in a page.</summary>
    private const int MostPoints = 8000;

    /// <summary>Null for what does not show in plan.</summary>
    public static Shape? Of(Element element, IRevitWindow window)
    {
        if (element is ElementType or Level) return null;
        var drawn = window.OutlineOf(element);
        var outline = drawn is not null && drawn.Loops.Concat(drawn.Lines).Sum(points => points.Count) <= MostPoints
            ? drawn
            : Rough(element);
        return outline is null ? null : new Shape(InPlan(outline.Loops), InPlan(outline.Lines));
    }

    public static Curve? CurveOf(Element element) => element is Grid grid ? grid.Curve : (element.Location as LocationCurve)?.Curve;

    public bool IsSameAs(Shape? other) => other is not null && AreSame(Loops, other.Loops) && AreSame(Lines, other.Lines);

    private static bool AreSame(double[][][] left, double[][][] right) => Pairwise(
        left, right, (path, other) => Pairwise(path, other, (point, same) => point[0] == same[0] && point[1] == same[1]));

    private static bool Pairwise<T>(T[] left, T[] right, Func<T, T, bool> areSame)
    {
        var at = 0;
        while (at < left.Length && at < right.Length && areSame(left[at], right[at])) at++;
        return at == left.Length && at == right.Length;
    }

    private static double[][][] InPlan(IEnumerable<IReadOnlyList<XYZ>> paths) =>
        [.. paths.Select(path => path.Select(WireValues.ToPlanPoint).ToArray())];

    private static PlanOutline? Rough(Element element)
    {
        if (CurveOf(element) is { IsBound: true } curve) return new PlanOutline([], [[.. curve.Tessellate()]]);
        if (element.get_BoundingBox(null) is not { Min: var low, Max: var high }) return null;
        return new PlanOutline([[low, new XYZ(high.X, low.Y, 0), high, new XYZ(low.X, high.Y, 0)]], []);
    }
}
