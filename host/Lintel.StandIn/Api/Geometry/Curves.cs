#nullable disable
using System.Collections;

namespace Autodesk.Revit.DB;

public partial class GeometryObject : APIObject
{
    internal GeometryObject() { }
}

/// <summary>Every curve in the stand-in is a line, but for the arcs of a solid's outline.</summary>
public partial class Curve : GeometryObject
{
    internal Curve(Segment along, bool isBound) => (Along, IsBound) = (along, isBound);

    public bool IsBound { get; }

    public double Length => this is Arc arc ? arc.Span : Segment.Length;

    public double ApproximateLength => Length;

    internal Segment Along { get; }

    internal XYZ Heading => (Straight.End - Straight.Start).Normalize();

    internal Segment Segment => IsBound ? Straight : throw Refusal.Argument("The curve is not bound.", "curve");

    private Segment Straight => this is Arc ? throw Refusal.Lacks("use an arc for anything but the outline of a solid") : Along;

    private Segment Ends => this is Arc ? Along : Segment;

    public XYZ GetEndPoint(int index) => index switch
    {
        0 => Ends.Start,
        1 => Ends.End,
        _ => throw Refusal.OutOfRange("The index must be 0 or 1.", nameof(index)),
    };

    public double GetEndParameter(int index) => GetEndPoint(index).DistanceTo(Straight.Start);

    public XYZ Evaluate(double parameter, bool normalized) => normalized && parameter is not (>= 0 and <= 1)
        ? throw Refusal.Inconsistent("A normalized parameter must be from 0 to 1.", nameof(parameter))
        : Along.Start + Heading * (normalized ? parameter * Length : parameter);

    public IntersectionResult Project(XYZ point)
    {
        var along = (point - Along.Start).DotProduct(Heading);
        var parameter = IsBound ? Math.Clamp(along, 0, Length) : along;
        var nearest = Evaluate(parameter, false);
        return new IntersectionResult(nearest, parameter, nearest.DistanceTo(point));
    }

    public double Distance(XYZ point) => Project(point).Distance;

    public IList<XYZ> Tessellate() => [Segment.Start, Segment.End];

    public Curve Clone() => new Line(Straight, IsBound);

    public Curve CreateReversed() => new Line(new Segment(Segment.End, Segment.Start));
}

public partial class Line : Curve
{
    internal Line(Segment along, bool isBound = true) : base(along, isBound) { }

    public XYZ Origin => Along.Start;

    public XYZ Direction => Heading;

    public static Line CreateBound(XYZ endpoint1, XYZ endpoint2) => Refusal.NotNull(endpoint1).DistanceTo(endpoint2) < Plan.ShortCurve
        ? throw Refusal.Inconsistent("The line is shorter than Application.ShortCurveTolerance, about 0.8 mm.", "endpoints")
        : new(new Segment(endpoint1, endpoint2));

    public static Line CreateUnbound(XYZ origin, XYZ direction) => Refusal.NotNull(direction).IsZeroLength()
        ? throw Refusal.OutOfRange("The direction has no length.", nameof(direction))
        : new(new Segment(origin, origin + direction.Normalize()), isBound: false);
}

public partial class IntersectionResult : APIObject
{
    internal IntersectionResult(XYZ point, double parameter, double distance) =>
        (XYZPoint, Parameter, Distance) = (point, parameter, distance);

    public XYZ XYZPoint { get; }

    public double Parameter { get; }

    public double Distance { get; }
}

public partial class CurveLoop : IEnumerable<Curve>, IDisposable
{
    private readonly List<Curve> curves = [];

    public static CurveLoop Create(IList<Curve> curves)
    {
        var loop = new CurveLoop();
        foreach (var curve in Refusal.NotNull(curves)) loop.Append(curve);
        return loop;
    }

    public void Append(Curve curve)
    {
        var start = Refusal.NotNull(curve).GetEndPoint(0);
        if (curves.Count > 0 && !EndsAt(start)) throw Refusal.Argument("The curve does not start where the loop ends.", nameof(curve));
        curves.Add(curve);
    }

    public bool IsOpen() => curves.Count == 0 || !EndsAt(curves[0].GetEndPoint(0));

    public int NumberOfCurves() => curves.Count;

    public double GetExactLength() => curves.Sum(curve => curve.Length);

    public IEnumerator<Curve> GetEnumerator() => curves.GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public void Dispose() { }

    private bool EndsAt(XYZ point) => curves[^1].GetEndPoint(1).IsAlmostEqualTo(point, Plan.Vertex);
}

public partial class CurveArray : APIObject
{
    internal List<Curve> Curves { get; } = [];

    public virtual void Append(Curve item) => Curves.Add(Refusal.NotNull(item));
}

/// <summary>The stand-in keeps no sketch lines, so this has nothing to read.</summary>
public partial class ModelCurveArray : APIObject;

public partial class BoundaryValidation
{
    private BoundaryValidation() { }

    public static bool IsValidHorizontalBoundary(IList<CurveLoop> curveLoops) => Boundaries.FaultOf(curveLoops) is null;
}
