using static Autodesk.Revit.DB.BuiltInFailures;

namespace Lintel.StandIn;

/// <summary>What edits must not leave behind. A fault that the building came with does not block them.</summary>
internal sealed class Errors(Model model, List<Edit> edits)
{
    private readonly Dictionary<Item, ItemState?> before = edits.ToDictionary(edit => edit.Item, edit => edit.Before);

    public IEnumerable<FailureMessage> Find()
    {
        var edited = edits.Select(edit => edit.Item).Where(item => item.Exists && !item.Kind.IsType).ToList();
        foreach (var item in edited.Where(HasLostItsHeight))
        {
            yield return item.Kind.IsColumn
                ? Error(ColumnFailures.ColumnTopBelowBaseError, "The column's top is not above its base.", item)
                : Error(WallFailures.WallNegativeHeight, "The wall's top is not above its base.", item);
        }

        foreach (var member in edited.Where(HasLeftItsGroup))
        {
            yield return Error(
                GroupFailures.AtomViolationWhenMultiPlacedInstances,
                "A group with several instances was changed outside Edit Group.",
                member);
        }

        var inEditedWalls = edited.Where(item => item.Is<Wall>()).SelectMany(model.Items.HostedBy);
        foreach (var opening in edited.Union(inEditedWalls).Where(item => item.Kind.IsOpening))
        {
            if (MissesItsWall(opening, item => item.State) && !MissesItsWall(opening, Was))
            {
                yield return Error(
                    CutFailures.InstanceNotCuttingAnything, $"\"{opening.Name}\" lies outside its wall and cuts nothing.", opening);
            }
        }
    }

    private static FailureMessage Error(FailureDefinitionId id, string text, Item item) => new(id, FailureSeverity.Error, text, [item]);

    private static bool MissesItsWall(Item opening, Func<Item, ItemState?> stateOf)
    {
        if (stateOf(opening) is not { Point: { } point, Host: { } host } state || stateOf(host) is not { Axis: { } axis } wall)
        {
            return false;
        }
        var reach = (state.Size(BuiltInParameter.FAMILY_WIDTH_PARAM) / 2 ?? 0) + Plan.Vertex;
        if (axis.Along(point) < -reach || axis.Along(point) > axis.PlanLength + reach) return true;
        return Shapes.HeightsOf(state, opening.Kind) is { } own && own.Top > own.Bottom
            && Shapes.HeightsOf(wall, host.Kind) is { } walls && walls.Top > walls.Bottom && !own.Overlaps(walls);
    }

    private ItemState? Was(Item item) => before.GetValueOrDefault(item, item.Current);

    /// <summary>It has another type, or another place in plan, than the same member of the group's other instances.</summary>
    private bool HasLeftItsGroup(Item item) =>
        item.State is { Group: { } group } now && Was(item) is { } old && old.Group == group
        && (old.Type != now.Type
            || (!before.ContainsKey(group) && (old.Point ?? old.Axis?.Start) is { } was && (now.Point ?? now.Axis?.Start) is { } at
                && (at - was).AtHeight(0).GetLength() > Plan.Vertex))
        && model.Items.ReferrersOf(group.State.Type!).Length > 1;

    private bool HasLostItsHeight(Item item)
    {
        if (!(item.Is<Wall>() || item.Kind.IsColumn) || item.State.Height(item.Kind) is not < Plan.ShortCurve) return false;

        // Heights are read from where the levels are now, so what the levels rose is taken out again.
        return Was(item) is not { } old
            || old.Height(item.Kind) - (old.TopLevel is null ? 0 : Rise(old.TopLevel) - Rise(old.Level)) is not < Plan.ShortCurve;
    }

    private double? Rise(Item? level) => level is null ? 0 : level.Current?.Elevation - Was(level)?.Elevation;
}
