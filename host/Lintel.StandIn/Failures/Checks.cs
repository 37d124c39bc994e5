using static Autodesk.Revit.DB.BuiltInFailures;
using static Autodesk.Revit.DB.BuiltInParameter;

namespace Lintel.StandIn;

/// <summary>The warnings and errors that edits raise. What was already wrong before them is not raised again.</summary>
internal static class Checks
{
    public static List<FailureMessage> After(Model model, IEnumerable<Edit> edits) =>
    [
        .. edits.Where(edit => edit.After is not null).GroupBy(edit => edit.Item.Kind).SelectMany(alike =>
            Errors(alike).Concat(Duplicates(model, alike.Key, [.. alike])).Concat(Overlaps.After(model, alike.Key, [.. alike]))),
    ];

    public static List<FailureMessage> Standing(Model model) =>
    [
        .. After(model, model.Items.Of(model.Items.Kinds).Select(item => new Edit(item, null, item.State)))
            .Where(failure => failure.GetSeverity() == FailureSeverity.Warning),
    ];

    private static IEnumerable<FailureMessage> Errors(IEnumerable<Edit> edits)
    {
        foreach (var (item, before, _) in edits)
        {
            var state = item.State;
            if (!item.Kind.IsType && state.Height(item.Kind) < Plan.ShortCurve && (before is null || Moved(item, before)))
            {
                yield return item.Kind.IsColumn
                    ? Error(ColumnFailures.ColumnTopBelowBaseError, "The column's top is not above its base.", item)
                    : Error(WallFailures.WallNegativeHeight, "The wall's top is not above its base.", item);
            }

            if (item.Kind.IsOpening && (before?.Point != state.Point || before?.Level != state.Level) && MissesItsWall(item))
            {
                yield return Error(CutFailures.InstanceNotCuttingAnything, $"\"{item.Name}\" lies outside its wall and cuts nothing.", item);
            }
        }
    }

    // A level that moves takes away the box of what is tied to it, even where nothing else of that element changes.
    private static bool Moved(Item item, ItemState before) => !ReferenceEquals(before, item.State) && item.State.Heights is null;

    private static bool MissesItsWall(Item opening)
    {
        if (opening.State is not { Point: { } point, Host: { State.Axis: { } axis } wall } state) return false;
        var half = state.Size(FAMILY_WIDTH_PARAM) / 2 ?? 0;
        if (axis.Along(point) < -half - Plan.Vertex || axis.Along(point) > axis.PlanLength + half + Plan.Vertex) return true;
        return Shapes.HeightsOf(state, opening.Kind) is { } own && own.Top > own.Bottom
            && Shapes.HeightsOf(wall.State, wall.Kind) is { } walls && walls.Top > walls.Bottom && !own.Overlaps(walls);
    }

    private static IEnumerable<FailureMessage> Duplicates(Model model, ItemKind kind, Edit[] edits)
    {
        var parameter = kind.IsType ? ALL_MODEL_TYPE_MARK : kind.Category == BuiltInCategory.OST_Rooms ? ROOM_NUMBER : ALL_MODEL_MARK;
        var text = $"Elements share one \"{BuiltInDefinitions.Of(parameter).Name}\" value.";
        var marks = Sharing(model, kind, edits, state => state.Value(parameter) is string { Length: > 0 } mark ? mark : null)
            .Select(items => new FailureMessage(GeneralFailures.DuplicateValue, FailureSeverity.Warning, text, items));
        if (kind.Class != typeof(FamilyInstance)) return marks;

        return marks.Concat(Sharing(model, kind, edits, PlaceOf).Select(items => new FailureMessage(
            OverlapFailures.DuplicateInstances, FailureSeverity.Warning, "Identical instances stand in one place, so schedules will count them twice.", items)));
    }

    private static object? PlaceOf(ItemState state)
    {
        return state.Type is null ? null
            : state.Point is { } point ? (state.Type, Spot(point), Math.Round(state.Rotation, 4))
            : state.Axis is { } axis ? (state.Type, Spot(axis.Start), Spot(axis.End))
            : null;

        static (long, long, long) Spot(XYZ point) => (Step(point.X), Step(point.Y), Step(point.Z));
        static long Step(double feet) => (long)Math.Round(feet / Plan.ShortCurve);
    }

    /// <summary>The sets of elements that share a key which an edit has just given to one of them.</summary>
    private static IEnumerable<Item[]> Sharing(Model model, ItemKind kind, Edit[] edits, Func<ItemState, object?> keyOf)
    {
        var fresh = edits.Select(edit => (Now: keyOf(edit.After!), Was: edit.Before is null ? null : keyOf(edit.Before)))
            .Where(key => key.Now is not null && !key.Now.Equals(key.Was)).Select(key => key.Now).ToHashSet();
        if (fresh.Count == 0) return [];
        return model.Items.Of(kind).Select(item => (Item: item, Key: keyOf(item.State))).Where(keyed => fresh.Contains(keyed.Key))
            .GroupBy(keyed => keyed.Key, keyed => keyed.Item).Select(items => items.ToArray()).Where(items => items.Length > 1);
    }

    private static FailureMessage Error(FailureDefinitionId id, string text, Item item) => new(id, FailureSeverity.Error, text, [item]);
}
