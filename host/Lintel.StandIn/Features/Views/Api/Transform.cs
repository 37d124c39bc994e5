#nullable disable
namespace Autodesk.Revit.DB;

public partial class Transform : APIObject
{
    public Transform(Transform source) : this(Refusal.NotNull(source).Axes) { }

    internal Transform(Axes frame) => (Origin, BasisX, BasisY, BasisZ) = frame;

    public static Transform Identity => new(Axes.World);

    public XYZ Origin { get; set; }

    public XYZ BasisX { get; set; }

    public XYZ BasisY { get; set; }

    public XYZ BasisZ { get; set; }

    public bool IsIdentity => IsTranslation && Origin.IsZeroLength();

    public bool IsTranslation =>
        BasisX.IsAlmostEqualTo(XYZ.BasisX) && BasisY.IsAlmostEqualTo(XYZ.BasisY) && BasisZ.IsAlmostEqualTo(XYZ.BasisZ);

    public Transform Inverse => Axes is { IsSquare: true } frame
        ? new(new Axes(frame.Local(XYZ.Zero), frame.Along(XYZ.BasisX), frame.Along(XYZ.BasisY), frame.Along(XYZ.BasisZ)))
        : throw Refusal.Lacks("invert a transform that scales or shears");

    internal Axes Axes => new(Origin, BasisX, BasisY, BasisZ);

    public static Transform CreateTranslation(XYZ vector) => new(Axes.World with { Origin = Refusal.NotNull(vector) });

    public XYZ OfPoint(XYZ point) => Origin + OfVector(point);

    public XYZ OfVector(XYZ vec) => BasisX * Refusal.NotNull(vec).X + BasisY * vec.Y + BasisZ * vec.Z;

    public Transform Multiply(Transform right) =>
        new(new Axes(OfPoint(Refusal.NotNull(right).Origin), OfVector(right.BasisX), OfVector(right.BasisY), OfVector(right.BasisZ)));
}

public partial class BoundingBoxXYZ
{
    private Axes frame = Axes.World;

    /// <summary>A copy, as in Revit: to change it, set it again.</summary>
    public Transform Transform
    {
        get => new(frame);
        set => frame = Refusal.NotNull(value).Axes;
    }
}

public partial class UV(double u, double v)
{
    public UV() : this(0, 0) { }

    public double U => u;

    public double V => v;
}

public partial class BoundingBoxUV(double min_u, double min_v, double max_u, double max_v)
{
    public UV Min { get; set; } = new(min_u, min_v);

    public UV Max { get; set; } = new(max_u, max_v);
}
