using Lintel.Scripting;
using static Lintel.ToolLibrary.Flat;

namespace Lintel.ToolLibrary;

/// <summary>A part before anything is cut from it, in mm.</summary>
internal static class Blanks
{
    public static ToolException Impossible(string cause) => new(cause, "Change one of these figures.");

    /// <summary>The signs of x and y of a compass point such as <c>northEast</c>.</summary>
    public static (int X, int Y) Signs(string? side) => (side ?? "").ToLowerInvariant() is var name
        ? (name.Contains("east") ? 1 : name.Contains("west") ? -1 : 0, name.Contains("north") ? 1 : name.Contains("south") ? -1 : 0)
        : default;

    public static void RequireSizes(params double?[] sizes)
    {
        foreach (var size in sizes.OfType<double>().Where(IsThin))
            throw Impossible($"The part would have an edge or a wall of {Text(size)} mm, and Revit needs at least 0.8 mm.");
    }

    public static Workpiece Plate(double length, double width, double thickness, double? radius, double? chamfer, string? corners)
    {
        if (radius > 0 && chamfer > 0) throw Impossible("A corner is either rounded or chamfered, not both.");
        RequireSizes(length, width, thickness);
        return Slab(Workpiece.Plate, Cornered(length, width, Math.Max(radius ?? 0, chamfer ?? 0), radius > 0, corners), thickness);
    }

    public static double[][] Cornered(double length, double width, double size, bool isRounded, string? corners)
    {
        var (east, north) = Signs(corners);
        var named = (isRounded ? "R" : "C") + Text(size);
        foreach (var (side, need) in new[] { (width, north == 0 ? 2 * size : size), (length, east == 0 ? 2 * size : size) })
        {
            if (need > side + Rounding)
                throw Impossible($"Corners of {named} need {Text(need)} mm of a side that is {Text(side)} mm long.");
        }

        return Sound(Rectangle(length, width, (x, y) => x * east >= 0 && y * north >= 0 ? size : 0, isRounded));
    }

    public static Workpiece Prism(double[][] corners, double thickness)
    {
        RequireSizes(thickness);
        var outline = Closed(corners);
        return Slab(Workpiece.Prism, [.. outline.Select(point => new[] { Centred(point, 0), Centred(point, 1), 0 })], thickness);

        double Centred(double[] point, int axis) => Tidy(point[axis] - (outline.Min(one => one[axis]) + outline.Max(one => one[axis])) / 2);
    }

    public static Workpiece Cylinder(double diameter, double height, double? bore, double? wall, double? topDiameter)
    {
        if (bore > 0 && wall > 0) throw Impossible("A tube has either a bore or a wall thickness, not both.");
        RequireSizes(diameter, height);
        var (foot, top) = (diameter / 2, (topDiameter ?? diameter) / 2);
        if (wall is { } thick && thick >= Math.Min(foot, top))
            throw Impossible($"A wall of {Text(thick)} mm leaves no bore in Ø{Text(2 * Math.Min(foot, top))}.");
        var (below, above) = wall > 0 ? (Tidy(foot - wall.Value), Tidy(top - wall.Value)) : (bore / 2 ?? 0, bore / 2 ?? 0);
        RequireBore(below, foot);
        RequireBore(above, top);
        return new(Workpiece.Round, null, Sound(Simplified([[below, 0], [foot, 0], [top, height], [above, height]])), []);
    }

    public static Workpiece Revolved(double[][] points)
    {
        if (points.Any(point => point[0] < 0 || point[1] < 0)) throw Impossible("A profile's radii and heights cannot be negative.");
        var profile = Closed(points);
        var onAxis = Edges(profile).Count(edge => edge.From[0] == 0 && edge.To[0] == 0);
        if (onAxis > 1 || profile.Count(point => point[0] == 0) != 2 * onAxis)
            throw Impossible("A profile may meet the axis only along one of its edges.");
        RequireSizes([.. profile.Where(point => point[0] > 0).Select(point => (double?)(2 * point[0]))]);
        return new(Workpiece.Round, null, profile, []);
    }

    public static Workpiece WithBoss(Workpiece part, double diameter, double height, double? topDiameter)
    {
        if (part.Cuts.Length > 0)
            throw new ToolException("A boss cannot be added once the part is cut.", "Add it before the holes and cuts.");
        RequireSizes(diameter, height);
        var (profile, z) = (part.Profile, part.Height());
        var at = Edges(profile).ToList().FindIndex(edge => edge.From[1] == z && edge.To[1] == z);
        if (at < 0 || profile.Count(point => point[1] == z) != 2) throw Impossible("The part has no one flat top for a boss to stand on.");
        var (bore, foot, top) = (profile[(at + 1) % profile.Length][0], diameter / 2, (topDiameter ?? diameter) / 2);
        RequireBore(bore, Math.Min(foot, top));
        Seating.RequireWithinOutline(part, Cut.Circle("boss", 2 * Math.Max(foot, top), null).Placed(0, 0));
        double[][] boss = [[foot, z], [top, Tidy(z + height)], [bore, Tidy(z + height)]];
        // The old top's outer corner is dropped where the boss goes straight on from it.
        return part with { Profile = Sound(Simplified([.. profile.Take(at + 1), .. boss, .. profile.Skip(at + 1)])) };
    }

    private static void RequireBore(double inner, double outer)
    {
        if (inner > 0 && inner >= outer) throw Impossible($"A bore of Ø{Text(2 * inner)} does not fit in Ø{Text(2 * outer)}.");
    }

    private static Workpiece Slab(string kind, double[][] outline, double thickness)
    {
        var reach = Math.Ceiling(2 * outline.Max(point => Hypot(point[0], point[1]))) + 1;
        return new(kind, outline, [[0, 0], [reach, 0], [reach, thickness], [0, thickness]], []);
    }

    private static double[][] Closed(double[][] points)
    {
        var loop = Simplified(points);
        var area = Edges(loop).Sum(edge => Side([0, 0], edge.From, edge.To));
        if (loop.Length < 3 || Math.Abs(area) < Rounding || TouchesItself(loop))
            throw new ToolException("The outline crosses itself or encloses nothing.", "Give at least three corners, in order.");
        return Sound(area > 0 ? loop : [.. Enumerable.Reverse(loop)]);
    }

    private static double[][] Sound(double[][] loop)
    {
        RequireSizes([.. Edges(loop).Select(edge => (double?)Distance(edge.From, edge.To))]);
        return loop;
    }
}
