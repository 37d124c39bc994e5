using Lintel.Scripting;
using static Lintel.ToolLibrary.Blanks;
using static Lintel.ToolLibrary.Flat;

namespace Lintel.ToolLibrary;

/// <summary>Where a cut sits in a part, and whether it can, in mm. Cuts that go through never meet, so no two of them sever it.</summary>
internal static class Seating
{
    public const int MostCuts = 500;

    public static Workpiece With(Workpiece part, Cut cut, IEnumerable<(double X, double Y)> places)
    {
        RequireSizes(cut.Length, cut.Width, cut.Depth);
        var made = part.Cuts.SelectMany(one => one.Each()).ToList();
        var first = made.Count;
        foreach (var (x, y) in places)
        {
            if (made.Count == MostCuts) throw Impossible("A part can have at most 500 holes and cuts.");
            var one = cut.Placed(x, y, cut.IsOpen() ? TopOfOpen(part, cut.Placed(x, y)) : TopOfEnclosed(part, cut.Placed(x, y)));
            foreach (var other in made) RequireApart(one, other);
            made.Add(one);
        }

        return part with { Cuts = [.. part.Cuts, cut with { At = [.. made.Skip(first).Select(one => one.At[0])] }] };
    }

    public static void RequireWithinOutline(Workpiece part, Cut cut)
    {
        if (part.Outline is null) return;
        var polygon = Polygon(part.Outline);
        var clearance = Clearance(polygon, cut);
        if (clearance >= 0 && Crossings(polygon, cut.X()).Count(y => y > cut.Y()) % 2 == 0) throw Misses(part, cut);
        RequireClear(part, cut, clearance);
    }

    /// <summary>From a hole's centre to the outline, a notch that goes through, or a side below the face that it is drilled in.</summary>
    public static double EdgeDistance(Workpiece part, Cut hole)
    {
        var (centre, radius) = (Cut.Circle(Cut.Hole, 0, null) with { At = hole.At }, Hypot(hole.X(), hole.Y()));
        return Sides(part, hole.At[0][2] - hole.Depth).Where(side => side.Bottom < hole.At[0][2])
            .Select(side => Math.Max(side.Inner - radius, radius - side.Outer))
            .Concat(part.Cuts.Where(cut => cut.IsOpen() && cut.Depth is null).Select(centre.GapTo))
            .Append(part.Outline is null ? double.MaxValue : Clearance(Polygon(part.Outline), centre))
            .Min();
    }

    private static ToolException Misses(Workpiece part, Cut cut) => Impossible($"The {cut.Label()} misses the {part.Size()} mm part.");

    private static ToolException Severs(Workpiece part, Cut cut) =>
        Impossible($"The {cut.Label()} cuts right across the {part.Size()} mm part.");

    private static ToolException MeetsBoss(Cut cut, double radius) =>
        Impossible($"The {cut.Label()} runs into the Ø{Text(2 * radius)} step.");

    private static void RequireClear(Workpiece part, Cut cut, double gap)
    {
        if (gap < -Rounding) throw Impossible($"The {cut.Label()} breaks through an edge of the {part.Size()} mm part by {Text(-gap)} mm.");
        if (IsThin(gap)) throw Impossible($"The {cut.Label()} leaves a wall of {Text(gap)} mm, and Revit needs at least 0.8 mm.");
    }

    private static void RequireFloor(Cut cut, double thickness)
    {
        if (cut.Depth is { } depth && IsThin(thickness - depth))
            throw Impossible($"The {cut.Label()} is {Text(depth)} mm deep, and the part is only {Text(thickness)} mm thick there.");
    }

    private static double TopOfEnclosed(Workpiece part, Cut cut)
    {
        var top = TopAt(part, cut);
        if (cut.Counterbore is null && cut.Countersink is null) return top;
        return TopAt(part, cut.Mouth()) == top ? top : throw MeetsBoss(cut.Mouth(), cut.Length / 2);
    }

    private static double TopAt(Workpiece part, Cut cut)
    {
        RequireWithinOutline(part, cut);
        var far = Hypot(Math.Abs(cut.X()) + cut.Length / 2 - cut.Radius, Math.Abs(cut.Y()) + cut.Width / 2 - cut.Radius) + cut.Radius;
        // A hole on the axis may widen a bore, so only its rim must be in the part.
        var near = cut.IsOnAxis() ? far : Math.Max(0, cut.DistanceTo(0, 0));
        var faces = Crossings(part.Profile, (near + far) / 2);
        if (faces.Length == 0 && near > part.Half(0) && !cut.IsOnAxis()) throw Misses(part, cut);
        if (part.Outline is null) RequireClear(part, cut, part.Half(0) - far);
        if (faces.Length == 0) throw Misses(part, cut);
        var top = faces[0];
        var under = Edges(part.Profile).Where(edge => edge.From[1] == edge.To[1] && edge.From[1] < top)
            .Where(edge => Math.Min(edge.From[0], edge.To[0]) < far && Math.Max(edge.From[0], edge.To[0]) > near);
        RequireFloor(cut, top - under.Select(edge => edge.From[1]).Append(faces[1]).Max());
        foreach (var (inner, outer, bottom) in Sides(part, top - cut.Depth))
        {
            var gap = Math.Max(inner - far, near - outer);
            if (bottom >= top && (IsThin(gap) || (cut.IsOnAxis() && outer < near))) throw MeetsBoss(cut, outer);
            RequireClear(part, cut, gap);
        }

        var hangsInside = faces.Length > 2 || part.Profile.Any(point => point[0] < near && point[1] < faces[1]);
        return cut.IsOnAxis() && cut.Depth is null && hangsInside ? throw Severs(part, cut) : top;
    }

    /// <summary>The radii between which each wall or slope runs, above a floor.</summary>
    private static IEnumerable<(double Inner, double Outer, double Bottom)> Sides(Workpiece part, double? floor)
    {
        foreach (var (from, to) in Edges(part.Profile))
        {
            var (low, high) = from[1] < to[1] ? (from, to) : (to, from);
            if (low[1] == high[1] || low[0] + high[0] == 0 || high[1] < floor) continue;
            var foot = low[0] + (high[0] - low[0]) * Math.Max(0, (floor ?? low[1]) - low[1]) / (high[1] - low[1]);
            yield return (Math.Min(foot, high[0]), Math.Max(foot, high[0]), low[1]);
        }
    }

    private static double TopOfOpen(Workpiece part, Cut cut)
    {
        var isPlate = part.Outline is not null;
        var top = isPlate ? Crossings(part.Profile, part.Profile.Max(point => point[0]) - Least)[0] : part.Height();
        var reach = part.Profile.Where(point => point[1] == top).Max(point => point[0]);
        if (isPlate ? Clearance(Polygon(part.Outline!), cut with { Length = cut.Length + Rounding, Width = cut.Width + Rounding }) > 0
            : cut.DistanceTo(0, 0) >= reach) throw Misses(part, cut);
        if (cut.Depth is null && (IsThin(2 * part.Half(0) - cut.Length) || IsThin(2 * part.Half(1) - cut.Width))) throw Severs(part, cut);
        double[] margins = [part.Half(0) - Math.Abs(cut.X()) - cut.Length / 2, part.Half(1) - Math.Abs(cut.Y()) - cut.Width / 2];
        foreach (var margin in margins.Where(margin => Math.Abs(margin) > Rounding)) RequireClear(part, cut, margin);
        if (IsThin(2 * part.Half(0) - cut.Length) && IsThin(2 * part.Half(1) - cut.Width)) throw Severs(part, cut);
        if (!isPlate) RequireClear(part, cut, reach - Math.Abs(cut.X() + cut.Y()) - Math.Min(cut.Length, cut.Width) / 2);
        var boss = part.Profile.Where(point => point[1] > top).Select(point => point[0]).Append(0).Max();
        if (part.Height() > top) boss = Math.Max(boss, part.Profile.Where(point => point[1] == top).Min(point => point[0]));
        if (boss > 0 && IsThin(cut.DistanceTo(0, 0) - boss)) throw MeetsBoss(cut, boss);
        var undersides = Edges(part.Profile).Where(edge => edge.To[0] > edge.From[0]).Select(edge => Math.Min(edge.From[1], edge.To[1]));
        RequireFloor(cut, top - undersides.Where(z => z < top).Max());
        return top;
    }

    private static void RequireApart(Cut cut, Cut other)
    {
        var gap = cut.Mouth().GapTo(other.Mouth());
        if (!IsThin(gap) || GoesOnBelow(cut, other) || GoesOnBelow(other, cut)) return;
        var isHidden = cut.MarginIn(other) > -Rounding || other.MarginIn(cut) > -Rounding;
        if (gap < -Rounding && !isHidden && (IsChannel(cut) || IsChannel(other))) return;
        throw Impossible(gap < -Rounding
            ? $"The {cut.Mouth().Label()} overlaps the {other.Mouth().Label()}."
            : $"The {cut.Mouth().Label()} leaves a wall of {Text(gap)} mm, and Revit needs at least 0.8 mm.");

        static bool IsChannel(Cut one) => one.IsOpen() && one.Depth is not null;

        static bool GoesOnBelow(Cut inner, Cut outer) => outer.Depth is { } depth
            && !IsThin(inner.Mouth().MarginIn(outer)) && !IsThin((inner.Mouth().Depth ?? double.MaxValue) - depth);
    }
}
