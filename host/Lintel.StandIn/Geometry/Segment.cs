namespace Lintel.StandIn;

/// <summary>A straight line. Along, across and the angle are measured in plan.</summary>
internal sealed record Segment(XYZ Start, XYZ End)
{
    public double Length => Start.DistanceTo(End);

    public double PlanLength => (End - Start).AtHeight(0).GetLength();

    public bool IsLevel => Math.Abs(End.Z - Start.Z) < Plan.Vertex;

    public double Angle => Plan.Turn(Math.Atan2(End.Y - Start.Y, End.X - Start.X));

    public XYZ Direction => (End - Start).AtHeight(0).Normalize();

    public XYZ Left => XYZ.BasisZ.CrossProduct(Direction);

    public double Along(XYZ point) => (point - Start).DotProduct(Direction);

    public double Across(XYZ point) => (point - Start).DotProduct(Left);

    public Segment Map(Func<XYZ, XYZ> place) => new(place(Start), place(End));

    /// <summary>Whether each has its ends on opposite sides of the other. Touching is not crossing.</summary>
    public bool Crosses(Segment other) => Parts(other) && other.Parts(this);

    public double PlanDistanceTo(XYZ point) =>
        (Start + Direction * Math.Clamp(Along(point), 0, PlanLength) - point).AtHeight(0).GetLength();

    public XYZ[] Band(double width)
    {
        var half = Left * (width / 2);
        return [.. new[] { Start - half, End - half, End + half, Start + half }.Select(corner => corner.AtHeight(0))];
    }

    private bool Parts(Segment other) =>
        (Across(other.Start), Across(other.End)) is ( > Plan.Vertex, < -Plan.Vertex) or ( < -Plan.Vertex, > Plan.Vertex);
}
