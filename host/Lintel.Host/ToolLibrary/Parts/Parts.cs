using Autodesk.Revit.DB;
using Lintel.Scripting;
using static Lintel.ToolLibrary.Blanks;
using static Lintel.ToolLibrary.Flat;

namespace Lintel.ToolLibrary;

/// <summary>What every drilling tool is told of its holes, in feet.</summary>
public sealed record Drill(
    double Diameter, double? Depth, double? CounterboreDiameter, double? CounterboreDepth, double? CountersinkDiameter, string? Thread);

/// <summary>The tools of the set <c>parts</c>: from stated constraints, in feet, to places on the part.</summary>
public static class Parts
{
    public static Element CreatePlate(
        double length, double width, double thickness, double? radius, double? chamfer, string? corners,
        Level level, XYZ point, string? name)
    {
        var part = Plate(Mm(length), Mm(width), Mm(thickness), Mm(radius), Mm(chamfer), corners);
        return Create(part, level, point, name, "Plate");
    }

    public static Element CreatePrism(IEnumerable<XYZ> outline, double thickness, Level level, XYZ point, string? name) =>
        Create(Prism(Mm(outline), Mm(thickness)), level, point, name, "Plate");

    public static Element CreateCylinder(
        double diameter, double height, double? bore, double? wall, double? topDiameter, Level level, XYZ point, string? name) =>
        Create(Cylinder(Mm(diameter), Mm(height), Mm(bore), Mm(wall), Mm(topDiameter)), level, point, name, "Round part");

    public static Element CreateRevolved(IEnumerable<XYZ> profile, Level level, XYZ point, string? name) =>
        Create(Revolved(Mm(profile)), level, point, name, "Round part");

    public static Element AddBoss(Element element, double diameter, double height, double? topDiameter)
    {
        var part = PartElement.Of(element);
        return part.Remake(WithBoss(part.Part, Mm(diameter), Mm(height), Mm(topDiameter)));
    }

    public static Element DrillAt(Element element, Drill drill, IEnumerable<XYZ> at, string? from) =>
        DrillHoles(element, drill, part => at.Select(point => From(part, point, from)));

    public static Element DrillCorners(Element element, Drill drill, double inset, double? insetY) => DrillHoles(element, drill, part =>
    {
        RequirePlate(part);
        var (x, y) = (part.Half(0) - Mm(inset), part.Half(1) - Mm(insetY ?? inset));
        var crossing = Mm(x > 0 ? insetY ?? inset : inset);
        return x > 0 && y > 0
            ? [(-x, -y), (x, -y), (-x, y), (x, y)]
            : throw Impossible($"Holes {Text(crossing)} mm from the edges meet or cross on the {part.Size()} mm part.");
    });

    public static Element DrillGrid(
        Element element, Drill drill, int countX, int countY, double? pitchX, double? pitchY, double? fromWest, double? fromSouth) =>
        DrillHoles(element, drill, part =>
        {
            var (xs, ys) = (Row(countX, Mm(pitchX), Mm(fromWest), part.Half(0)), Row(countY, Mm(pitchY), Mm(fromSouth), part.Half(1)));
            return ys.SelectMany(y => xs.Select(x => (x, y)));
        });

    public static Element DrillCircle(Element element, Drill drill, int count, double circle, double? startAngle) =>
        DrillHoles(element, drill, _ => Enumerable.Range(0, count).Select(at => (startAngle ?? 0) + 2 * Math.PI * at / count)
            .Select(angle => (Mm(circle) / 2 * Math.Cos(angle), Mm(circle) / 2 * Math.Sin(angle))));

    public static Element CutPocket(Element element, double length, double width, double? depth, double? radius, XYZ? at, string? from)
    {
        var (part, pocket) = (PartElement.Of(element), new Cut("pocket", Mm(length), Mm(width), Mm(radius ?? 0), Mm(depth)));
        Cornered(pocket.Length, pocket.Width, pocket.Radius, isRounded: true, corners: null);
        return part.With(pocket, [From(part.Part, at, from)]);
    }

    public static Element CutSlot(Element element, double length, double width, string along, double? depth, XYZ? at, string? from)
    {
        var (part, (run, across)) = (PartElement.Of(element), (Mm(length), Mm(width)));
        if (run <= across)
            throw Impossible($"A slot {Text(across)} mm wide must be longer than that overall, and this one is {Text(run)} mm.");
        Cornered(run, across, across / 2, isRounded: true, corners: null);
        var slot = along == "x" ? new Cut("slot", run, across, across / 2, Mm(depth)) : new("slot", across, run, across / 2, Mm(depth));
        return part.With(slot, [From(part.Part, at, from)]);
    }

    public static Element CutNotch(Element element, string side, double length, double width, double? depth, double? offset)
    {
        var (part, notch, (east, north)) = (PartElement.Of(element), new Cut("notch", Mm(length), Mm(width), 0, Mm(depth)), Signs(side));
        RequirePlate(part.Part);
        if (east * north != 0 && Mm(offset ?? 0) != 0) throw Impossible("A notch in a corner has no offset.");
        return part.With(notch, [(Flush(east, 0, notch.Length), Flush(north, 1, notch.Width))]);

        double Flush(int sign, int axis, double size) => sign == 0 ? Mm(offset ?? 0) : sign * (part.Part.Half(axis) - size / 2);
    }

    public static Element CutGroove(Element element, double width, double depth, string along, double? offset)
    {
        var (part, aside) = (PartElement.Of(element), Mm(offset ?? 0));
        return along == "x"
            ? part.With(new("groove", 2 * part.Part.Half(0), Mm(width), 0, Mm(depth)), [(0, aside)])
            : part.With(new("groove", Mm(width), 2 * part.Part.Half(1), 0, Mm(depth)), [(aside, 0)]);
    }

    private static double Mm(double feet) => PartElement.InMillimetres(feet);

    private static double? Mm(double? feet) => feet is { } length ? Mm(length) : null;

    private static double[][] Mm(IEnumerable<XYZ> points) => [.. points.Select(point => new[] { Mm(point.X), Mm(point.Y) })];

    private static Element Create(Workpiece part, Level level, XYZ point, string? name, string noun) =>
        PartElement.Create(part, level, point, string.IsNullOrWhiteSpace(name) ? $"{noun} {part.Size()}" : name!);

    private static void RequirePlate(Workpiece part)
    {
        if (part.Kind != Workpiece.Plate)
            throw new ToolException("Only a rectangular plate has these corners and sides.", "Give positions from the part's centre.");
    }

    /// <summary>From a corner, a point is measured into the part.</summary>
    private static (double X, double Y) From(Workpiece part, XYZ? point, string? corner)
    {
        var ((east, north), x, y) = (Signs(corner), Mm(point?.X ?? 0), Mm(point?.Y ?? 0));
        return east == 0 ? (x, y) : (east * (part.Half(0) - x), north * (part.Half(1) - y));
    }

    private static double[] Row(int count, double? pitch, double? start, double half)
    {
        if (count == 1) return [start - half ?? 0];
        var step = pitch ?? 2 * (half - start) / (count - 1)
            ?? throw new ToolException($"A row of {count} holes needs a pitch, or a distance from the edge.", "Give one of them.");
        var (span, room) = (step * (count - 1), 2 * half - (start ?? 0));
        if (span <= 0 || span >= room)
            throw Impossible(
                $"A row of {count} holes at a pitch of {Text(step)} mm spans {Text(span)} mm, and there is room for {Text(room)} mm.");
        return [.. Enumerable.Range(0, count).Select(at => (start - half ?? -span / 2) + step * at)];
    }

    private static Element DrillHoles(Element element, Drill drill, Func<Workpiece, IEnumerable<(double X, double Y)>> places)
    {
        var (part, hole) = (PartElement.Of(element), HoleOf(drill));
        var all = places(part.Part).Take(Seating.MostCuts + 1).ToList();
        var drilled = part.With(hole, all);
        if (hole.Thread is null) return drilled;
        var comments = drilled.get_Parameter(BuiltInParameter.ALL_MODEL_INSTANCE_COMMENTS);
        var note = $"{all.Count} × {hole.Thread}{(hole.Depth is { } depth ? $" ↧{Text(depth)}" : "")}";
        ParameterWriter.Write(comments, comments.AsString() is { Length: > 0 } old ? $"{old}; {note}" : note);
        return drilled;
    }

    private static Cut HoleOf(Drill drill)
    {
        if (drill.CounterboreDiameter is null != drill.CounterboreDepth is null)
            throw new ToolException("A counterbore needs both a diameter and a depth.", "Give both, or neither.");
        if (drill is { CounterboreDiameter: not null, CountersinkDiameter: not null })
            throw Impossible("A hole has either a counterbore or a countersink, not both.");
        var hole = Cut.Circle(Cut.Hole, Mm(drill.Diameter), Mm(drill.Depth)) with
        {
            Counterbore = drill.CounterboreDiameter is { } wide ? [Mm(wide), Mm(drill.CounterboreDepth!.Value)] : null,
            Countersink = Mm(drill.CountersinkDiameter),
            Thread = string.IsNullOrWhiteSpace(drill.Thread) ? null : drill.Thread!.Trim(),
        };
        if (hole.Thread?.Length > 40) throw Impossible("A thread's name can have at most 40 characters.");
        if (hole.Mouth() is not { Kind: not Cut.Hole, Depth: { } sunk } mouth) return hole;
        if (mouth.Length <= hole.Length)
            throw Impossible($"A {mouth.Kind} of Ø{Text(mouth.Length)} is no wider than its Ø{Text(hole.Length)} hole.");
        if (hole.Depth is { } depth && sunk >= depth)
            throw Impossible($"A {mouth.Kind} {Text(sunk)} mm deep is no shallower than its hole, which is {Text(depth)} mm deep.");
        RequireSizes(mouth.Radius - hole.Radius, sunk, hole.Depth - sunk);
        return hole;
    }
}
