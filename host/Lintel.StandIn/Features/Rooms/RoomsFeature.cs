using System.Text.Json;
using Autodesk.Revit.DB.Architecture;
using static Autodesk.Revit.DB.BuiltInParameter;

namespace Lintel.StandIn;

internal enum Standing
{
    Enclosed,
    Unenclosed,
    Redundant,
    Unplaced,
}

/// <summary>Kept of a room that the stand-in has measured itself.</summary>
internal sealed record Measured(Standing Standing);

/// <summary>Places rooms between walls and measures them.</summary>
internal sealed class RoomsFeature : Feature
{
    private const double NewRoomHeightInFeet = 8;

    public override string Key => "rooms";

    public override IEnumerable<ParameterDefinition> Parameters =>
        [new((long)CEILING_HEIGHTABOVELEVEL_PARAM, "Height Offset From Level", ValueKind.Length)];

    public static Standing StandingOf(ItemState? room) => room?.Detail<Measured>()?.Standing ?? Standing.Enclosed;

    /// <summary>Revit counts on from the newest room.</summary>
    public static string NextNumber(Model model)
    {
        var numbers = model.Items.Of(BuiltInCategory.OST_Rooms).Select(room => room.State.Value(ROOM_NUMBER)).OfType<string>().ToList();
        var (taken, next) = (numbers.ToHashSet(), int.TryParse(numbers.LastOrDefault(), out var last) ? last + 1L : 1);
        while (taken.Contains($"{next}")) next++;
        return $"{next}";
    }

    public static Item Place(Item level, XYZ point)
    {
        var state = new ItemState { Level = level, Point = point.AtHeight(level.State.Elevation) }
            .With(ROOM_NAME, "Room").With(ROOM_NUMBER, NextNumber(level.Model)).With(ROOM_HEIGHT, NewRoomHeightInFeet);
        var placed = level.Model.Add(ItemKind.OfElement(BuiltInCategory.OST_Rooms), state);
        Measure(level, [placed]);
        return placed;
    }

    public static void Unplace(Item room)
    {
        var level = room.State.Level;
        room.Change(state => Filling(state, null, Standing.Unplaced) with { Level = null, Point = null, Heights = null });
        if (level is not null) Rehouse(level, [room]);
    }

    public static IEnumerable<Item> On(Item level) =>
        level.Model.Items.Of(BuiltInCategory.OST_Rooms).Where(room => room.State.Level == level);

    /// <summary>Of several rooms in one region, the one that had an area keeps it, and then the oldest.</summary>
    public static void Measure(Item level, HashSet<Item> rooms)
    {
        var (regions, taken) = (Enclosures.On(level), new HashSet<Region>());
        foreach (var room in On(level).OrderBy(rooms.Contains).ThenBy(room => room.State.Outline is null).ToList())
        {
            var region = Shapes.CentreOf(room) is { } point ? regions.Find(each => each.Outline.Contains(point)) : null;
            var standing = region is null ? Standing.Unenclosed : taken.Add(region) ? Standing.Enclosed : Standing.Redundant;
            if (!rooms.Contains(room) || (standing != Standing.Enclosed && standing == StandingOf(room.State))) continue;
            room.Change(state => Filling(state, standing == Standing.Enclosed ? region : null, standing));
        }

        Rehouse(level, rooms);
    }

    /// <summary>
    /// A room that walls alone do not explain has the outline that it came with, and whichever wall lies behind each edge.
    /// </summary>
    public static IEnumerable<Side[]> SidesOf(Item room)
    {
        if (room.State is not { Level: { } level } state || Shapes.CentreOf(room) is not { } point) return [];
        if (state.Outline is null && state.Detail<Measured>() is null)
            throw Refusal.Lacks($"give the boundary of {room.Label}, as it has no outline");
        if (Enclosures.On(level).Find(each => each.Outline.Contains(point)) is { } region
            && region.Explains(state.Outline ?? region.Outline))
        {
            return region.Loops;
        }

        var walls = room.Model.Items.Of(BuiltInCategory.OST_Walls).Where(wall => Enclosures.Cuts(level, wall, wall.State)).ToList();
        return state.Outline?.Loops.Select(loop => Plan.Edges(loop).Where(edge => edge.Length > Plan.ShortCurve)
            .SelectMany(edge => Along(edge, walls)).ToArray()) ?? [];
    }

    /// <summary>A building may list the ids of its unplaced rooms.</summary>
    public override void Load(Model model, JsonElement? given)
    {
        foreach (var id in given?.Deserialize<long[]>() ?? []) Unplace(model.Require<Room>(new(id), "rooms"));
    }

    public override IEnumerable<FailureMessage> Warnings(Model model, IReadOnlyList<Edit> edits) => edits
        .Where(edit => edit.Item.Kind.IsRoom && StandingOf(edit.After) != StandingOf(edit.Before))
        .Select(edit => StandingOf(edit.After) switch
        {
            Standing.Unenclosed => new FailureMessage(
                BuiltInFailures.RoomFailures.RoomNotEnclosed, FailureSeverity.Warning, "A room is not enclosed.", [edit.Item]),
            Standing.Redundant => new FailureMessage(
                BuiltInFailures.RoomFailures.RoomsInSameRegion,
                FailureSeverity.Warning,
                "Several rooms are in one enclosed region.",
                [.. new[] { Rooms.Around(edit.Item), edit.Item }.OfType<Item>()]),
            _ => null,
        }).OfType<FailureMessage>();

    /// <summary>An edge may run along several walls, and on past the end of one.</summary>
    private static List<Side> Along(Segment edge, List<Item> walls)
    {
        const double reach = Rooms.PastTheFace / 5;
        var outlines = walls.Select(wall => (Wall: wall, Outline: Shapes.OutlineOf(wall))).Where(each => each.Outline is not null).ToList();
        var cuts = outlines.SelectMany(each => each.Outline!.Loops.SelectMany(loop => loop))
            .Where(corner => Math.Abs(edge.Across(corner)) < reach).Select(edge.Along)
            .Where(along => along > reach && along < edge.Length - reach).Append(edge.Length).Order();
        var (sides, start) = (new List<Side>(), edge.Start);
        foreach (var end in cuts.Select(along => edge.Start + edge.Direction * along).Where(end => end.DistanceTo(start) > Plan.ShortCurve))
        {
            var (middle, aside) = ((start + end) / 2, edge.Left * reach);
            var wall = outlines.Find(each => each.Outline!.Contains(middle + aside) || each.Outline.Contains(middle - aside)).Wall;
            if (sides.Count > 0 && sides[^1].Wall == wall) sides[^1] = new(new(sides[^1].Line.Start, end), wall);
            else sides.Add(new(new(start, end), wall));
            start = end;
        }

        return sides;
    }

    private static ItemState Filling(ItemState room, Region? region, Standing standing) =>
        (room with { Outline = region?.Outline, Footprint = null }).WithDetail(new Measured(standing))
        .With(ROOM_AREA, region?.Area ?? 0).With(ROOM_PERIMETER, region?.Perimeter ?? 0)
        .With(ROOM_VOLUME, region is null ? 0 : region.Area * room.Number(ROOM_HEIGHT));

    /// <summary>What stood in these rooms, or now does, finds its room again.</summary>
    private static void Rehouse(Item level, HashSet<Item> rooms)
    {
        foreach (var item in level.Model.Items.ReferrersOf(level).Where(item => item.Is<FamilyInstance>() && item.State.Level == level))
        {
            var was = item.State.Room;
            var now = !item.Kind.IsOpening ? Rooms.Around(item) : was?.State.Outline is null ? null : was;
            var isConcerned = was is null
                ? now is not null && rooms.Contains(now) && !item.Kind.IsColumn && item.State.Axis is null
                : rooms.Contains(was);
            if (isConcerned && now != was) item.Change(state => state with { Room = now });
        }
    }
}
