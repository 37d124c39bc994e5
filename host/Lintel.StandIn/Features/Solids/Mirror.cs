namespace Lintel.StandIn;

/// <summary>Reflects the building's elements, with what they host, in an upright plane.</summary>
internal sealed class Mirror(Plane plane)
{
    public static bool Takes(Item item) => !item.Kind.IsType && !item.Is<Level>() && !item.Is<Family>();

    /// <returns>The copies, if any were asked for.</returns>
    public List<Item> Apply(List<Item> items, bool copies)
    {
        if (Math.Abs(plane.Normal.Z) > Plan.Rounding) throw Refusal.Lacks("mirror in a plane that is not upright");
        var all = items.ToHashSet();
        foreach (var item in items)
        {
            if (item.State.IsPinned && !copies) throw Refusal.Operation($"{item.Label} is pinned, so it cannot be moved.");
            if (item.Kind.IsRoom || item.Is<DirectShape>() || item.State.OwnerView is not null || Shapes.FootprintOf(item) is null)
                throw Refusal.Lacks($"mirror {item.Label}");
            if (item.State.Host is { } host && host.Is<Wall>() && !all.Contains(host) && !KeepsIn(host.State.Axis))
            {
                throw Refusal.Lacks($"mirror {item.Label} out of its wall");
            }
        }

        var mirrored = copies ? Moving.Copy(items, XYZ.Zero) : [.. items.SelectMany(Moving.WithHosted).Distinct()];
        foreach (var item in mirrored)
        {
            var outline = Shapes.OutlineOf(item)?.Map(Of);
            item.Change(state => state with
            {
                Point = state.Point is { } point ? Of(point) : null,
                Rotation = state.Point is null
                    ? state.Rotation
                    : Plan.Turn(2 * Math.Atan2(plane.Normal.Y, plane.Normal.X) - state.Rotation),
                Axis = state.Axis?.Map(Of),
                Outline = outline,
                Footprint = null,
            });
            if (item.Is<FamilyInstance>()) item.Change(state => state with { Room = item.Kind.IsOpening ? null : Rooms.Around(item) });
            item.State.Host?.Touch();
        }

        return copies ? mirrored : [];
    }

    private bool KeepsIn(Segment? wall) =>
        wall is not null && Math.Abs(wall.Across(Of(wall.Start))) + Math.Abs(wall.Across(Of(wall.End))) < Plan.Vertex;

    private XYZ Of(XYZ point) => point - plane.Normal * (2 * (point - plane.Origin).DotProduct(plane.Normal));
}
