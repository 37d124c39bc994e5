using static Autodesk.Revit.DB.BuiltInCategory;
using static Autodesk.Revit.DB.BuiltInParameter;

namespace Lintel.StandIn;

/// <summary>Copies elements from the plan of one level to that of another.</summary>
internal static class Pasting
{
    public static List<Item> Aligned(List<Item> items, Item from, Item to)
    {
        items = [.. Groups.WithMembers(items)];
        if (items.Find(item => item.State.Level != from || (item.State.Host is { } host && !items.Contains(host))) is { } stray)
        {
            throw Refusal.Lacks($"paste {stray.Label} to another level without its host, or from a level that is not its own");
        }

        var rise = to.State.Elevation - from.State.Elevation;
        var copies = Moving.Copy(items, XYZ.Zero);
        foreach (var copy in copies.Where(copy => copy.State.Level == from && copy.State.Host is null).ToList())
        {
            if (copy.State.TopLevel is not null) copy.Change(state => WithTopRaised(state, copy, to, rise));
            Constraints.SetLevel(copy, to);
        }

        var rooms = copies.Where(copy => copy.Kind.IsRoom).ToHashSet();
        foreach (var room in rooms) room.Change(state => state.With(ROOM_NUMBER, RoomsFeature.NextNumber(room.Model)));
        foreach (var copy in copies.Where(copy => copy.Is<FamilyInstance>() && !copy.Kind.IsOpening))
        {
            copy.Change(state => state with { Room = Rooms.Around(copy) });
        }

        return copies;
    }

    // Revit does not document which level the top takes. This keeps the height, from the level nearest the new top.
    private static ItemState WithTopRaised(ItemState state, Item copy, Item to, double rise)
    {
        var offset = copy.Kind.TopOffset();
        var top = state.TopLevel!.State.Elevation + (state.Number(offset) ?? 0) + rise;
        var nearest = copy.Model.Items.Of(OST_Levels).Where(level => level.State.Elevation >= to.State.Elevation)
            .MinBy(level => Math.Abs(level.State.Elevation - top))!;
        return (state with { TopLevel = nearest }).With(offset, top - nearest.State.Elevation);
    }
}
