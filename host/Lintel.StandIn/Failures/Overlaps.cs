using static Autodesk.Revit.DB.BuiltInFailures;

namespace Lintel.StandIn;

/// <summary>Finds walls that run inside one another, and floors that share space.</summary>
internal static class Overlaps
{
    private sealed record Body(Item Item, ItemState State, ItemState? Before, bool IsEdited, PlanBox Box, Heights Heights);

    public static IEnumerable<FailureMessage> After(Model model, ItemKind kind, Edit[] edits)
    {
        var isWall = kind.Class == typeof(Wall);
        if (!isWall && kind.Class != typeof(Floor)) return [];

        var reshaped = edits.Where(edit => edit.Before is null || ShapeOf(edit.Before, kind) != ShapeOf(edit.After!, kind))
            .ToDictionary(edit => edit.Item, edit => edit.Before);
        if (reshaped.Count == 0) return [];

        var bodies = model.Items.Of(kind).Select(item => BoxOf(item.State) is { } box && Shapes.HeightsOf(item.State, kind) is { } heights
            ? new Body(item, item.State, reshaped.GetValueOrDefault(item, item.State), reshaped.ContainsKey(item), box, heights)
            : null);
        var (id, text) = isWall
            ? (OverlapFailures.WallsOverlap, "Two walls overlap.")
            : (OverlapFailures.FloorsOverlap, "Two floors overlap.");
        return Neighbours([.. bodies.OfType<Body>().OrderBy(body => body.Box.West)])
            .Where(pair => Overlap(pair.A.State, pair.B.State, kind) && !Overlap(pair.A.Before, pair.B.Before, kind))
            .Select(pair => new[] { pair.A.Item, pair.B.Item }.OrderBy(item => item.Id))
            .Select(items => new FailureMessage(id, FailureSeverity.Warning, text, [.. items]));
    }

    private static (Segment?, StandInOutline?, Item?, Heights?) ShapeOf(ItemState state, ItemKind kind) =>
        (state.Axis, state.Outline, state.Type, Shapes.HeightsOf(state, kind));

    private static PlanBox? BoxOf(ItemState state) =>
        state.Axis is { } axis ? PlanBox.Around(axis.Band(state.Thickness() ?? 0)) : state.Outline?.Box;

    /// <summary>Sweeps from west to east. Two bodies that were both left alone are never compared.</summary>
    private static IEnumerable<(Body A, Body B)> Neighbours(Body[] bodies)
    {
        var edited = Enumerable.Range(0, bodies.Length).Where(at => bodies[at].IsEdited).ToArray();
        var all = Enumerable.Range(0, bodies.Length).ToArray();
        var editedSoFar = 0;
        foreach (var (at, body) in bodies.Index())
        {
            if (body.IsEdited) editedSoFar++;
            var (others, next) = body.IsEdited ? (all, at + 1) : (edited, editedSoFar);
            for (; next < others.Length && bodies[others[next]] is var other && other.Box.West <= body.Box.East; next++)
            {
                if (body.Box.Meets(other.Box) && body.Heights.Overlaps(other.Heights)) yield return (body, other);
            }
        }
    }

    private static bool Overlap(ItemState? a, ItemState? b, ItemKind kind) =>
        a is not null && b is not null
        && Shapes.HeightsOf(a, kind) is { } first && Shapes.HeightsOf(b, kind) is { } second && first.Overlaps(second)
        && (kind.Class == typeof(Wall) ? RunTogether(a, b) : ShareArea(a.Outline, b.Outline));

    // Walls that meet or cross are joined by Revit, with no warning.
    private static bool RunTogether(ItemState a, ItemState b)
    {
        if (a.Axis is not { } one || b.Axis is not { } other) return false;
        var reach = Math.Max(((a.Thickness() ?? 0) + (b.Thickness() ?? 0)) / 2 - Plan.ShortCurve, Plan.Vertex);
        var (start, end) = (one.Along(other.Start), one.Along(other.End));
        return Math.Abs(one.Across(other.Start) - one.Across(other.End)) < Plan.ShortCurve && Math.Abs(one.Across(other.Start)) < reach
            && Math.Min(Math.Max(start, end), one.PlanLength) - Math.Max(Math.Min(start, end), 0) > Plan.ShortCurve;
    }

    private static bool ShareArea(StandInOutline? a, StandInOutline? b)
    {
        if (a is null || b is null) return false;
        var (first, second) = (a.Loops.SelectMany(Plan.Edges).ToArray(), b.Loops.SelectMany(Plan.Edges).ToArray());
        return first.Any(edge => second.Any(edge.Crosses))
            || first.Concat(second).SelectMany(Beside).Any(point => a.Contains(point) && b.Contains(point));

        static XYZ[] Beside(Segment edge) =>
            [(edge.Start + edge.End) / 2 + edge.Left * Plan.ShortCurve, (edge.Start + edge.End) / 2 - edge.Left * Plan.ShortCurve];
    }
}
