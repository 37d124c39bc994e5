#nullable disable
namespace Autodesk.Revit.DB;

public partial class Arc : Curve
{
    private Arc(Segment ends, double bulge) : base(ends, isBound: true) => Bulge = bulge;

    /// <inheritdoc cref="Vertex.Bulge"/>
    internal double Bulge { get; }

    internal double Span => Along.Length * (1 + Bulge * Bulge) * Math.Atan(Bulge) / Bulge;

    public static Arc Create(XYZ end0, XYZ end1, XYZ pointOnArc)
    {
        var ends = new Segment(Refusal.NotNull(end0), Refusal.NotNull(end1));
        var (toStart, toEnd) = (end0 - Refusal.NotNull(pointOnArc), end1 - pointOnArc);
        if (toStart.CrossProduct(toEnd).IsZeroLength()) throw Refusal.Inconsistent("The points coincide or lie in one line.", "pointOnArc");
        if (!ends.IsLevel || Math.Abs(toStart.Z) > Plan.Vertex) throw Refusal.Lacks("make an arc that is not horizontal");
        var arc = new Arc(ends, -Math.Sign(ends.Across(pointOnArc)) * Math.Tan((Math.PI - toStart.AngleTo(toEnd)) / 2));
        return arc.Span < Plan.ShortCurve
            ? throw Refusal.Inconsistent("The arc is shorter than Application.ShortCurveTolerance, about 0.8 mm.", "end1")
            : arc;
    }
}

public partial class Frame(XYZ origin, XYZ vec1, XYZ vec2, XYZ vec3)
{
    internal Axes Axes { get; } = new(Refusal.NotNull(origin), Refusal.NotNull(vec1), Refusal.NotNull(vec2), Refusal.NotNull(vec3));
}

public static partial class GeometryCreationUtilities
{
    public static Solid CreateExtrusionGeometry(IList<CurveLoop> profileLoops, XYZ extrusionDir, double extrusionDist)
    {
        RequireClosed(profileLoops);
        if (Refusal.NotNull(extrusionDir).IsZeroLength()) throw Refusal.Argument("The direction has no length.", nameof(extrusionDir));
        if (extrusionDist is not > 0) throw Refusal.Argument("The distance must be positive.", nameof(extrusionDist));
        var start = profileLoops[0].First().GetEndPoint(0);
        var isLevel = profileLoops.SelectMany(loop => loop).All(curve => Math.Abs(curve.GetEndPoint(0).Z - start.Z) < Plan.Vertex);
        if (!isLevel || !extrusionDir.Normalize().IsAlmostEqualTo(XYZ.BasisZ)) throw Refusal.Lacks("extrude but straight up from a plan");
        return Made(start, extrusionDist, profileLoops, point => point - start);
    }

    public static Solid CreateRevolvedGeometry(Frame coordinateFrame, IList<CurveLoop> profileLoops, double startAngle, double endAngle)
    {
        var axes = Refusal.NotNull(coordinateFrame).Axes;
        RequireClosed(profileLoops);
        if (!axes.IsSquare) throw Refusal.Argument("The frame is not orthonormal.", nameof(coordinateFrame));
        var beyondWhole = Math.Abs(endAngle - startAngle) - Math.Tau;
        if (beyondWhole > Plan.Rounding) throw Refusal.Argument("The angle is more than a whole turn.", nameof(endAngle));
        if (beyondWhole < -Plan.Rounding || !axes.Along(XYZ.BasisZ).IsAlmostEqualTo(XYZ.BasisZ))
        {
            throw Refusal.Lacks("revolve but by a whole turn about an upright axis");
        }

        var corners = profileLoops.SelectMany(loop => loop).Select(curve => axes.Local(curve.Segment.Start));
        if (corners.Any(corner => corner.X < -Plan.Rounding || Math.Abs(corner.Y) > Plan.Vertex))
        {
            throw Refusal.Argument("The loops must lie in the frame's xz plane, where x is not negative.", nameof(profileLoops));
        }

        return Made(axes.Origin, null, profileLoops, point => new XYZ(axes.Local(point).X, axes.Local(point).Z, 0));
    }

    private static void RequireClosed(IList<CurveLoop> profileLoops)
    {
        if (Refusal.NotEmpty(profileLoops).Any(loop => Refusal.NotNull(loop).IsOpen()))
        {
            throw Refusal.Argument("A loop is not closed.", nameof(profileLoops));
        }
    }

    private static Solid Made(XYZ origin, double? height, IList<CurveLoop> loops, Func<XYZ, XYZ> flatten)
    {
        Vertex[][] flat = [.. loops.Select(loop => loop.Select(VertexOf).ToArray())];
        return new(new Construction([new Piece(BooleanOperationsType.Union, origin, height, flat)]));

        Vertex VertexOf(Curve curve) => new(flatten(curve.GetEndPoint(0)).X, flatten(curve.GetEndPoint(0)).Y, (curve as Arc)?.Bulge ?? 0);
    }
}
