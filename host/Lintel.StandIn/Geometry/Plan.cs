namespace Lintel.StandIn;

/// <summary>Geometry seen from above.</summary>
internal static class Plan
{
    /// <summary>Revit's tolerances, in feet: about 0.78 mm and 0.16 mm.</summary>
    public const double ShortCurve = 0.00256026455729167;
    public const double Vertex = 0.0005233832795;

    /// <summary>Below this, two numbers differ only by rounding.</summary>
    public const double Rounding = 1e-9;

    public static XYZ AtHeight(this XYZ point, double z) => new(point.X, point.Y, z);

    /// <summary>The same angle from 0 up to a full turn.</summary>
    public static double Turn(double angle) => angle - Math.Tau * Math.Floor((angle + Rounding) / Math.Tau);

    public static IEnumerable<Segment> Edges(IReadOnlyList<XYZ> loop) =>
        loop.Select((point, at) => new Segment(point, loop[(at + 1) % loop.Count]));

    /// <summary>Positive for an anticlockwise loop.</summary>
    public static double SignedArea(IReadOnlyList<XYZ> loop) =>
        Edges(loop).Sum(edge => (edge.Start - loop[0]).CrossProduct(edge.End - loop[0]).Z) / 2;

    public static bool Encloses(IReadOnlyList<XYZ> loop, XYZ point)
    {
        var inside = false;
        for (int at = 0, before = loop.Count - 1; at < loop.Count; before = at++)
        {
            var (a, b) = (loop[at], loop[before]);
            if (a.Y > point.Y != b.Y > point.Y && point.X < a.X + (point.Y - a.Y) * (b.X - a.X) / (b.Y - a.Y)) inside = !inside;
        }

        return inside;
    }
}

/// <summary>A turn about the vertical through the origin, then a shift.</summary>
internal readonly record struct Motion(double Angle, XYZ Shift)
{
    public bool Turns => Math.Abs(Plan.Turn(Angle)) > Plan.Rounding;

    public bool MovesInPlan => Turns || !Shift.AtHeight(0).IsZeroLength();

    public static Motion By(XYZ shift) => new(0, shift);

    public static Motion Up(double rise) => By(new XYZ(0, 0, rise));

    public static Motion About(XYZ centre, double angle) => new(angle, centre - new Motion(angle, XYZ.Zero).Of(centre));

    public XYZ Of(XYZ point)
    {
        var (sin, cos) = Math.SinCos(Angle);
        return new(point.X * cos - point.Y * sin + Shift.X, point.X * sin + point.Y * cos + Shift.Y, point.Z + Shift.Z);
    }

    public ItemState Of(ItemState state) => state with
    {
        Point = state.Point is { } point ? Of(point) : null,
        Rotation = Turns ? Plan.Turn(state.Rotation + Angle) : state.Rotation,
        Axis = state.Axis?.Map(Of),
        Outline = MovesInPlan ? (state.Outline ?? (Turns ? Shapes.FromBoxAlone(state) : null))?.Map(Of) : state.Outline,
        // A box would grow each time it was turned, so the outline takes over.
        Footprint = state.Footprint is { } box && !Turns ? PlanBox.Around(box.Corners.Select(Of)) : null,
        Heights = state.Heights?.Raised(Shift.Z),
        Details = state.Detail<Construction>() is { } built ? state.WithDetail(built.Moved(this)).Details : state.Details,
    };
}
