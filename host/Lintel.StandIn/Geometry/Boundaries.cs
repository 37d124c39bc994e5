namespace Lintel.StandIn;

/// <summary>What makes loops fit to be a floor's sketch.</summary>
internal static class Boundaries
{
    public static XYZ[][] Corners(IEnumerable<CurveLoop> profile) =>
        [.. profile.Select(loop => loop.Select(curve => curve.Segment.Start).ToArray())];

    /// <summary>Null for a valid boundary.</summary>
    public static string? FaultOf(IList<CurveLoop> profile)
    {
        if (Refusal.NotNull(profile).Count == 0) return "has no loops";
        if (profile.Any(loop => Refusal.NotNull(loop).IsOpen())) return "is not closed";

        var loops = Corners(profile);
        if (loops.Any(loop => loop.Length < 3)) return "encloses nothing";
        if (loops.Any(loop => loop.Any(point => Math.Abs(point.Z - loop[0].Z) > Plan.Vertex))) return "is not horizontal";

        var edges =
            loops.SelectMany(Plan.Edges).Select(edge => (Edge: edge, Box: PlanBox.Around(edge.Band(Plan.ShortCurve))!.Value)).ToArray();
        foreach (var (edge, box) in edges)
        {
            // Each corner lies on the two edges that it joins; on a third, the boundary touches or doubles back on itself.
            var near = edges.Where(other => other.Box.Meets(box)).Select(other => other.Edge).ToList();
            if (near.Any(edge.Crosses) || near.Count(other => other.PlanDistanceTo(edge.Start) < Plan.Vertex) > 2)
            {
                return "crosses or touches itself";
            }
        }

        return null;
    }
}
