using static Autodesk.Revit.DB.BuiltInParameter;

namespace Lintel.StandIn;

/// <summary>An element's shape: the one that the building gave, or else one drawn from its location and type.</summary>
internal static class Shapes
{
    public static StandInOutline? OutlineOf(Item item) =>
        item.Kind.IsType ? null : item.State.Outline ?? Drawn(item.State) ?? FromBoxAlone(item.State);

    /// <summary>The plan of an element for which nothing better than its box can be drawn.</summary>
    public static StandInOutline? FromBoxAlone(ItemState state) =>
        state.Footprint is { } box && Drawn(state) is null ? new([box.Corners], []) : null;

    public static StandInOutline? Drawn(ItemState state) =>
        state.Axis is { } axis ? AlongAxis(state, axis)
        : state.Point is { } point ? AtOrigin(state)?.Map(Flips.Of(state).Mirror).Map(new Motion(state.Rotation, point).Of)
        : null;

    /// <summary>Drops the given plan, if a new one can be drawn.</summary>
    public static ItemState Redrawn(ItemState state) =>
        Drawn(state) is { Loops.Count: > 0 } ? state with { Outline = null, Footprint = null } : state;

    public static PlanBox? FootprintOf(Item item) =>
        item.Kind.IsType
            ? null
            : item.State.Footprint ?? OutlineOf(item)?.Box ?? (item.State.Point is { } point ? PlanBox.Around([point]) : null);

    /// <summary>A point that stands for the element in plan.</summary>
    public static XYZ? CentreOf(Item item) => item.State.Point ?? FootprintOf(item)?.Centre;

    public static BoundingBoxXYZ? BoxOf(Item item) => FootprintOf(item) is { } plan && HeightsOf(item.State, item.Kind) is { } heights
        ? new BoundingBoxXYZ { Min = new(plan.West, plan.South, heights.Bottom), Max = new(plan.East, plan.North, heights.Top) }
        : null;

    public static IEnumerable<XYZ> CornersOf(Item item) => FootprintOf(item) is { } plan && HeightsOf(item.State, item.Kind) is { } heights
        ? plan.Corners.SelectMany(corner => new[] { corner.AtHeight(heights.Bottom), corner.AtHeight(heights.Top) })
        : [];

    public static BoundingBoxXYZ? BoxAround(IEnumerable<XYZ> points) => points.ToList() is var all && PlanBox.Around(all) is { } plan
        ? new() { Min = new(plan.West, plan.South, all.Min(each => each.Z)), Max = new(plan.East, plan.North, all.Max(each => each.Z)) }
        : null;

    /// <summary>Flat where the height is not known.</summary>
    public static Heights? HeightsOf(ItemState state, ItemKind kind)
    {
        if (state.Heights is { } given) return given;
        if (kind.Class == typeof(FootPrintRoof) && state.Base(kind) is { } underside)
            return new(underside, underside + (state.Thickness() ?? 0));
        if (kind.BaseOffset() is not null && state.Base(kind) is { } bottom)
        {
            return kind.Class == typeof(Floor)
                ? new(bottom - (state.Thickness() ?? 0), bottom)
                : new(bottom, bottom + (state.Height(kind) ?? state.Size(FAMILY_HEIGHT_PARAM) ?? 0));
        }

        if (state.Axis is { } axis)
        {
            var half = (state.Size(RBS_CURVE_HEIGHT_PARAM) ?? DiameterOf(state) ?? 0) / 2;
            return new(Math.Min(axis.Start.Z, axis.End.Z) - half, Math.Max(axis.Start.Z, axis.End.Z) + half);
        }

        return (state.Point?.Z ?? state.Base(kind) + (state.Number(CEILING_HEIGHTABOVELEVEL_PARAM) ?? 0)) is { } z
            ? new(z, z + (state.Size(ROOM_HEIGHT) ?? state.Size(FAMILY_HEIGHT_PARAM) ?? 0))
            : null;
    }

    private static double? DiameterOf(ItemState state) => state.Size(RBS_PIPE_DIAMETER_PARAM) ?? state.Size(RBS_CURVE_DIAMETER_PARAM);

    private static StandInOutline AlongAxis(ItemState state, Segment axis)
    {
        if ((state.Thickness() ?? state.Size(RBS_CURVE_WIDTH_PARAM) ?? DiameterOf(state)) is not { } width)
        {
            return new([], [[axis.Start.AtHeight(0), axis.End.AtHeight(0)]]);
        }

        // A riser has no length in plan, so it shows as its section.
        var half = XYZ.BasisX * (width / 2);
        return new([(axis.PlanLength < Plan.ShortCurve ? new Segment(axis.Start - half, axis.Start + half) : axis).Band(width)], []);
    }

    private static StandInOutline? AtOrigin(ItemState state)
    {
        var width = state.Size(FAMILY_WIDTH_PARAM);
        if (state.Type?.State is { Outline: { } outline } type)
        {
            var stretch = type.OutlineWidth > 0 ? width / type.OutlineWidth ?? 1 : 1;
            return outline.Map(point => new XYZ(point.X * stretch, point.Y, 0));
        }

        return width / 2 is { } half && state.Host?.State.Thickness() is { } depth
            ? new([new Segment(new(-half, 0, 0), new(half, 0, 0)).Band(depth)], [])
            : null;
    }
}
