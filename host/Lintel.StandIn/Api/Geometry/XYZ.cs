#nullable disable
namespace Autodesk.Revit.DB;

public partial class XYZ(double x, double y, double z)
{
    public XYZ() : this(0, 0, 0) { }

    public static XYZ Zero { get; } = new();

    public static XYZ BasisX { get; } = new(1, 0, 0);

    public static XYZ BasisY { get; } = new(0, 1, 0);

    public static XYZ BasisZ { get; } = new(0, 0, 1);

    public double X { get; } = Refusal.Finite(x);

    public double Y { get; } = Refusal.Finite(y);

    public double Z { get; } = Refusal.Finite(z);

    public double this[int idx] =>
        idx switch { 0 => X, 1 => Y, 2 => Z, _ => throw Refusal.OutOfRange("The index must be 0, 1 or 2.", nameof(idx)) };

    public static XYZ operator +(XYZ left, XYZ right) => Refusal.NotNull(left).Add(right);

    public static XYZ operator -(XYZ left, XYZ right) => Refusal.NotNull(left).Subtract(right);

    public static XYZ operator -(XYZ source) => Refusal.NotNull(source).Negate();

    public static XYZ operator *(XYZ left, double value) => Refusal.NotNull(left).Multiply(value);

    public static XYZ operator *(double value, XYZ right) => right * value;

    public static XYZ operator /(XYZ left, double value) => Refusal.NotNull(left).Divide(value);

    public XYZ Add(XYZ source) => new(X + Refusal.NotNull(source).X, Y + source.Y, Z + source.Z);

    public XYZ Subtract(XYZ source) => new(X - Refusal.NotNull(source).X, Y - source.Y, Z - source.Z);

    public XYZ Negate() => new(-X, -Y, -Z);

    public XYZ Multiply(double value) => new(X * value, Y * value, Z * value);

    public XYZ Divide(double value) =>
        Refusal.Finite(value) == 0 ? throw Refusal.Argument("Cannot divide by zero.", nameof(value)) : new(X / value, Y / value, Z / value);

    public double DotProduct(XYZ source) => X * Refusal.NotNull(source).X + Y * source.Y + Z * source.Z;

    public XYZ CrossProduct(XYZ source) =>
        new(Y * Refusal.NotNull(source).Z - Z * source.Y, Z * source.X - X * source.Z, X * source.Y - Y * source.X);

    public double GetLength() => Math.Sqrt(DotProduct(this));

    public double DistanceTo(XYZ source) => Subtract(source).GetLength();

    /// <summary>Revit documents no figure. This is the one that it gives for a wall's height.</summary>
    public static bool IsWithinLengthLimits(XYZ point) =>
        Math.Max(Math.Abs(Refusal.NotNull(point).X), Math.Max(Math.Abs(point.Y), Math.Abs(point.Z))) <= 30_000;

    public XYZ Normalize() => IsZeroLength() ? Zero : Divide(GetLength());

    public double AngleTo(XYZ source) => Math.Atan2(CrossProduct(source).GetLength(), DotProduct(source));

    public bool IsZeroLength() => GetLength() < Plan.Rounding;

    public bool IsUnitLength() => Math.Abs(GetLength() - 1) < Plan.Rounding;

    public bool IsAlmostEqualTo(XYZ source) => IsAlmostEqualTo(source, Plan.Rounding);

    public bool IsAlmostEqualTo(XYZ source, double tolerance) => DistanceTo(source) <= tolerance;

    public override string ToString() => FormattableString.Invariant($"({X:F9}, {Y:F9}, {Z:F9})");
}

public partial class BoundingBoxXYZ : APIObject
{
    public XYZ Min { get; set; } = new(-100, -100, -100);

    public XYZ Max { get; set; } = new(100, 100, 100);
}
