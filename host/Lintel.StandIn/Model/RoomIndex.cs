namespace Lintel.StandIn;

/// <summary>Finds the room at a point without trying every room, by the squares of a grid that each room reaches.</summary>
internal sealed class RoomIndex
{
    private const double SquareInFeet = 32;
    private const int MostSquaresPerRoom = 400;

    // A vast room is filed once, under a square that every search tries.
    private const double Everywhere = double.PositiveInfinity;

    private readonly Dictionary<(Item? Level, double X, double Y), List<Item>> squares = [];

    public Item? At(Item? level, XYZ point) =>
        In((level, Square(point.X), Square(point.Y))).Concat(In((level, Everywhere, Everywhere)))
            .Where(room => room.State.Outline!.Contains(point)).MinBy(room => room.Id);

    public void Move(Item room, ItemState? before, ItemState? after)
    {
        foreach (var square in SquaresOf(before)) squares[square].Remove(room);
        foreach (var square in SquaresOf(after))
        {
            if (!squares.TryGetValue(square, out var rooms)) squares[square] = rooms = [];
            rooms.Add(room);
        }
    }

    private static double Square(double feet) => Math.Floor(feet / SquareInFeet);

    private static IEnumerable<(Item?, double, double)> SquaresOf(ItemState? room)
    {
        if (room?.Outline?.Box is not { } box) return [];
        var (west, south) = (Square(box.West), Square(box.South));
        var (wide, deep) = (Square(box.East) - west + 1, Square(box.North) - south + 1);
        return wide * deep > MostSquaresPerRoom
            ? [(room.Level, Everywhere, Everywhere)]
            : Enumerable.Range(0, (int)(wide * deep)).Select(at => (room.Level, west + at % (int)wide, south + at / (int)wide));
    }

    private List<Item> In((Item?, double, double) square) => squares.GetValueOrDefault(square) ?? [];
}
