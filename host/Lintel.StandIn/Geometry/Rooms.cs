namespace Lintel.StandIn;

/// <summary>Finds rooms by the outlines that the building gave them.</summary>
internal static class Rooms
{
    /// <summary>Far enough past a wall's face to clear its finishes: about 150 mm.</summary>
    public const double PastTheFace = 0.5;

    public static Item? Around(Item item) => Shapes.CentreOf(item) is { } centre ? At(item.State.Level, centre) : null;

    public static bool Holds(Item room, XYZ point) =>
        room.State.Outline?.Contains(point) == true
        && Shapes.HeightsOf(room.State, room.Kind) is { } heights
        && point.Z >= heights.Bottom - Plan.Vertex && point.Z <= heights.Top + Plan.Vertex;

    /// <summary>The rooms on each side of a door or window. A room that the building named for it is the one it leads to.</summary>
    public static (Item? To, Item? From) Beside(Item opening)
    {
        var state = opening.State;
        if (state.Host?.State is not { Axis: { } axis } wall || Shapes.CentreOf(opening) is not { } centre) return (state.Room, null);

        var inWall = centre - axis.Left * axis.Across(centre);
        var reach = axis.Left * ((wall.Thickness() ?? 0) / 2 + PastTheFace);
        var (left, right) = (At(state.Level, inWall + reach), At(state.Level, inWall - reach));
        var to = state.Room ?? left;
        return (to, right != to ? right : left != to ? left : null);
    }

    private static Item? At(Item? level, XYZ point) => level?.Model.Items.Rooms.At(level, point);
}
