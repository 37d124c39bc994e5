using static Autodesk.Revit.DB.BuiltInParameter;

namespace Lintel.StandIn;

/// <summary>Keeps elements tied to their levels.</summary>
internal static class Constraints
{
    public static void SetElevation(Item level, double elevation)
    {
        var rise = elevation - level.State.Elevation;
        if (rise == 0) return;
        level.Change(state => state with { Elevation = elevation });
        foreach (var item in level.Model.Items.ReferrersOf(level))
        {
            item.Change(state => Stretched(state.Level == level ? Motion.Up(rise).Of(state) : state));
        }
    }

    public static void SetLevel(Item item, Item level)
    {
        var old = item.State.Level;
        var rise = Motion.Up(level.State.Elevation - old?.State.Elevation ?? 0);
        foreach (var moved in Moving.WithHosted(item).Where(moved => moved.State.Level == old))
        {
            moved.Change(state => Stretched(rise.Of(state)) with { Level = level, Room = null });
            if (moved.Is<FamilyInstance>() && !moved.Kind.IsOpening) moved.Change(state => state with { Room = Rooms.Around(moved) });
        }
    }

    public static void SetBaseOffset(Item item, double offset)
    {
        var parameter = item.Kind.BaseOffset()!.Value;
        var old = item.State.Number(parameter)
            ?? (item.Kind.IsOpening ? item.State.Heights?.Bottom - item.State.Level?.State.Elevation : null) ?? 0;
        item.Change(state => Stretched(Motion.Up(offset - old).Of(state)).With(parameter, offset));
        item.State.Host?.Touch();
    }

    public static void SetAboveLevel(Item item, double offset) => Moving.Carry(item, Motion.Up(offset - item.State.AboveLevel()!.Value));

    public static void SetTopLevel(Item item, Item? level) => item.Change(state => level is null
        ? Unconnected(state, item.Kind)
        : (state with { TopLevel = level, Heights = null }).With(item.Kind.TopOffset(), state.Number(item.Kind.TopOffset()) ?? 0));

    public static void SetTopOffset(Item item, double offset) => item.Change(state => Stretched(state.With(item.Kind.TopOffset(), offset)));

    public static void SetHeight(Item wall, double height) =>
        wall.Change(state => state.With(WALL_USER_HEIGHT_PARAM, height) with { Heights = null });

    /// <summary>Lets go of the top level and keeps the height.</summary>
    public static ItemState Unconnected(ItemState state, ItemKind kind)
    {
        var height = state.Height(kind);
        var aboveLevel = (state.Number(FAMILY_BASE_LEVEL_OFFSET_PARAM) ?? 0) + height;
        return kind.IsColumn ? state.With(FAMILY_TOP_LEVEL_OFFSET_PARAM, aboveLevel) with { TopLevel = state.Level }
            : kind.Class == typeof(Wall) ? state.Without(WALL_TOP_OFFSET).With(WALL_USER_HEIGHT_PARAM, height) with { TopLevel = null }
            : state with { TopLevel = null };
    }

    // An element that is tied at its top changes height, so the box that it came with no longer holds.
    private static ItemState Stretched(ItemState state) => state.TopLevel is null ? state : state with { Heights = null };
}
