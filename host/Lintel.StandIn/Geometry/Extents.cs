namespace Lintel.StandIn;

internal readonly record struct PlanBox(double West, double South, double East, double North)
{
    public XYZ[] Corners => [new(West, South, 0), new(East, South, 0), new(East, North, 0), new(West, North, 0)];

    public XYZ Centre => new((West + East) / 2, (South + North) / 2, 0);

    public static PlanBox? Around(IEnumerable<XYZ> points) => points.Aggregate((PlanBox?)null, (around, point) => around is { } box
        ? new(Math.Min(box.West, point.X), Math.Min(box.South, point.Y), Math.Max(box.East, point.X), Math.Max(box.North, point.Y))
        : new PlanBox(point.X, point.Y, point.X, point.Y));

    public bool Contains(XYZ point) => point.X >= West && point.X <= East && point.Y >= South && point.Y <= North;

    public bool Meets(PlanBox other) => West <= other.East && other.West <= East && South <= other.North && other.South <= North;
}

internal readonly record struct Heights(double Bottom, double Top)
{
    public Heights Raised(double rise) => new(Bottom + rise, Top + rise);

    public bool Overlaps(Heights other) => Math.Min(Top, other.Top) - Math.Max(Bottom, other.Bottom) > Plan.ShortCurve;
}
