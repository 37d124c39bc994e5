namespace Lintel.StandIn;

/// <summary>A shape in plan, in feet, with Z = 0. Loops are closed and filled by the even-odd rule; lines are open.</summary>
internal sealed record StandInOutline(IReadOnlyList<IReadOnlyList<XYZ>> Loops, IReadOnlyList<IReadOnlyList<XYZ>> Lines)
{
    public PlanBox? Box { get; } = PlanBox.Around(Loops.Concat(Lines).SelectMany(points => points));

    public StandInOutline Map(Func<XYZ, XYZ> place)
    {
        return new(All(Loops), All(Lines));

        XYZ[][] All(IEnumerable<IReadOnlyList<XYZ>> paths) =>
            [.. paths.Select(path => path.Select(point => place(point).AtHeight(0)).ToArray())];
    }

    public bool Contains(XYZ point) => Box is { } box && box.Contains(point) && Loops.Count(loop => Plan.Encloses(loop, point)) % 2 == 1;
}
