namespace Lintel.StandIn;

/// <summary>A view's own axes in the model: right, up and towards the viewer.</summary>
internal sealed record Axes(XYZ Origin, XYZ X, XYZ Y, XYZ Z)
{
    public static readonly Axes World = new(XYZ.Zero, XYZ.BasisX, XYZ.BasisY, XYZ.BasisZ);

    public bool IsSquare =>
        new[] { X.GetLength() - 1, Y.GetLength() - 1, Z.GetLength() - 1, X.DotProduct(Y), Y.DotProduct(Z), Z.DotProduct(X) }
            .All(error => Math.Abs(error) < 1e-6);

    public XYZ Along(XYZ vector) => new(vector.DotProduct(X), vector.DotProduct(Y), vector.DotProduct(Z));

    public XYZ Local(XYZ point) => Along(point - Origin);

    public XYZ InModel(XYZ point) => Origin + X * point.X + Y * point.Y + Z * point.Z;
}

/// <summary>A box along the axes of a frame.</summary>
internal sealed record FramedBox(Axes Axes, XYZ Min, XYZ Max)
{
    public bool IsEmpty => Max.X - Min.X < Plan.ShortCurve || Max.Y - Min.Y < Plan.ShortCurve;

    public PlanBox Face => new(Min.X, Min.Y, Max.X, Max.Y);

    public static FramedBox Of(BoundingBoxXYZ box) => new(box.Transform.Axes, box.Min, box.Max);

    public BoundingBoxXYZ ToApi() => new() { Min = Min, Max = Max, Transform = new(Axes) };

    /// <summary>The least box round this one along other axes.</summary>
    public FramedBox In(Axes other)
    {
        if (other == Axes) return this;
        var (centre, half) = (other.Local(Axes.InModel((Min + Max) / 2)), (Max - Min) / 2);
        var reach = new XYZ(Reach(other.X), Reach(other.Y), Reach(other.Z));
        return new(other, centre - reach, centre + reach);

        double Reach(XYZ axis) =>
            Math.Abs(axis.DotProduct(Axes.X) * half.X) + Math.Abs(axis.DotProduct(Axes.Y) * half.Y)
            + Math.Abs(axis.DotProduct(Axes.Z) * half.Z);
    }

    public bool MeetsInDepth(FramedBox other) => Min.Z <= other.Max.Z && other.Min.Z <= Max.Z;
}
