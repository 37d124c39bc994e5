namespace Lintel.StandIn;

/// <summary>How a door or window is mirrored in its own axes. Each is 1 or -1.</summary>
internal sealed record Flips(int X, int Y)
{
    public static Flips Of(ItemState state) => state.Detail<Flips>() ?? new(1, 1);

    public XYZ Mirror(XYZ point) => new(point.X * X, point.Y * Y, point.Z);
}
