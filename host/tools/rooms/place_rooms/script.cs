using Lintel.ToolLibrary;

// What is smaller than 1 m² is a riser, or a gap between walls.
const double LeastArea = 1 / 0.3048 / 0.3048;
if (document.IsFamilyDocument) throw new ToolException("A family has no rooms.", "Open a project.");
var free = points is null
    ? document.get_PlanTopology(level).Circuits.Cast<PlanCircuit>().Where(circuit => !circuit.IsRoomLocated).ToList()
    : [];
var spots = points?.Select(point => new UV(point.X, point.Y)).ToList()
    ?? [.. free.Where(circuit => circuit.Area >= LeastArea).Select(circuit => circuit.GetPointInside()).OrderBy(spot => -Math.Round(spot.V))
        .ThenBy(spot => spot.U)];
if (spots.Count < free.Count) context.Note($"Regions left empty for being under 1 m²: {free.Count - spots.Count}.");
if (spots.Count == 0) context.Note($"{level.Name} has no enclosed region without a room.");

var rooms = new List<Room>();
foreach (var spot in spots)
{
    var point = new XYZ(spot.U, spot.V, level.ProjectElevation + 0.1);
    if (points is not null && document.GetRoomAtPoint(point) is { } there && there.LevelId == level.Id)
    {
        context.Note($"{Finding.NameOf(there)} is at {Wording.Point(point)} already.");
        continue;
    }

    var room = document.Create.NewRoom(level, spot);
    if (room is not { Area: > 0 })
    {
        var fault = $"No free region is enclosed at {Wording.Point(point)} on {level.Name}.";
        if (whereOpen is null) throw new ToolException(fault, "Close the walls round it, or give another point.");
        if (room is not null) document.Delete(room.Id);
        context.Note(fault);
        continue;
    }

    if (name is not null) Field.ElementName.Write(room, name);
    rooms.Add(room);
}

return rooms;
