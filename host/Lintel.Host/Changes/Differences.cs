using Autodesk.Revit.DB;
using Lintel.Scripting;

namespace Lintel.Host.Changes;

/// <summary>Compares how a run left each element with how it is again after the rollback.</summary>
internal static class Differences
{
    /// <summary>In mm. Less than this is rounding.</summary>
    private const double Still = 0.01;

    /// <summary>Direct changes first. Call it after the rollback.</summary>
    public static IReadOnlyList<Change> Of(Aftermath aftermath, Camera camera, Targets targets)
    {
        var found = new List<(ElementId Id, ElementId TypeId, Change Change)>();
        foreach (var (id, after) in aftermath.Touched)
        {
            var before = aftermath.Added.Contains(id) ? null : camera.Take(id);
            if ((after ?? before) is not { } latest) continue;
            var change = Between(id, before, after, latest) with { IsType = latest.IsType };
            if (after?.Solid is { } solid && solid.Description != before?.Solid?.Description) change = change with { Solid = solid };
            // Activating a type is the host's own housekeeping.
            if (before is { IsActive: false } && after is { IsActive: true } && change.Values.Count == 0) continue;
            found.Add((id, latest.TypeId, change));
        }

        var edited = found.Where(each => each.Change is { Kind: ChangeKind.Modified, Values.Count: > 0 })
            .Select(each => each.Id).ToHashSet();
        return
        [
            .. found
                .Select(each => each.Change with { IsDirect = IsDirect(each.Id, each.TypeId, each.Change) })
                .OrderBy(change => !change.IsDirect).ThenBy(change => change.Kind),
        ];

        bool IsDirect(ElementId id, ElementId type, Change change) =>
            targets.IsDirect(id, change, followsItsType: change.Kind == ChangeKind.Modified && edited.Contains(type));
    }

    public static IReadOnlyList<Tally> Tallies(IEnumerable<Change> changes) =>
    [
        .. changes
            .GroupBy(change => new Tally(change.Kind, change.IsDirect, change.Category, change.CategoryName, 0))
            .Select(same => same.Key with { Count = same.Count(), Types = same.Count(change => change.IsType) }),
    ];

    /// <summary>The existing elements that the run set out to change, and visibly did.</summary>
    public static IEnumerable<ElementId> Edited(IEnumerable<Change> changes) => changes
        .Where(change => change is { IsDirect: true, Id: not null })
        .Where(change => change.Kind == ChangeKind.Deleted || change.Offset is not null || change.Values.Count > 0)
        .Select(change => ElementIds.FromText(change.Id!));

    private static Change Between(ElementId id, Snapshot? before, Snapshot? after, Snapshot latest) => new(
        before is null ? ChangeKind.Added : after is null ? ChangeKind.Deleted : ChangeKind.Modified,
        IsDirect: false,
        before is null ? null : id.ToText(),
        latest.Category,
        latest.CategoryName,
        latest.Name,
        latest.TextOf(Field.Type),
        latest.TextOf(Field.Level),
        latest.HostId?.ToText(),
        after is null ? [] : ValuesBetween(before?.Values ?? [], after.Values),
        before is null || after is null ? null : OffsetBetween(before.Anchors, after.Anchors),
        // A ticket is held for long, and most edits leave the outline as it was.
        before?.Shape is { } shape && shape.IsSameAs(after?.Shape) ? after?.Shape : before?.Shape,
        after?.Shape);

    private static List<ChangedValue> ValuesBetween((Field Field, FieldValue Value)[] before, (Field Field, FieldValue Value)[] after)
    {
        // Both are sorted and most values stay, so what they start and end with needs no search.
        var (start, end, shorter) = (0, 0, Math.Min(before.Length, after.Length));
        while (start < shorter && before[start].Equals(after[start])) start++;
        while (start + end < shorter && before[before.Length - 1 - end].Equals(after[after.Length - 1 - end])) end++;
        var was = new ArraySegment<(Field Field, FieldValue Value)>(before, start, before.Length - start - end);
        var now = new ArraySegment<(Field Field, FieldValue Value)>(after, start, after.Length - start - end);

        // Two parameters of one element may share a key, which is then their name.
        var (old, fresh) = (was.Where(each => !now.Contains(each)).ToList(), now.Where(each => !was.Contains(each)).ToList());
        return
        [
            .. fresh.Concat(old).Select(each => each.Field).Distinct()
                .Select(field => new ChangedValue(field.Key, field.Name, ValueIn(old, field), ValueIn(fresh, field))),
        ];

        static FieldValue ValueIn(List<(Field Field, FieldValue Value)> values, Field field) =>
            values.Find(each => each.Field.Equals(field)).Value;
    }

    /// <summary>Null unless every anchor went the same way: a stretched or turned wall has not moved by any one offset.</summary>
    private static double[]? OffsetBetween(double[][] before, double[][] after)
    {
        if (before.Length == 0 || before.Length != after.Length || before[0].SequenceEqual(after[0])) return null;
        var moves = before.Zip(after, (from, to) => Minus(to, from)).ToList();
        return !IsStill(moves[0]) && moves.All(move => IsStill(Minus(move, moves[0]))) ? moves[0] : null;

        static double[] Minus(double[] left, double[] right) => [.. left.Zip(right, (one, other) => Math.Round(one - other, 2) + 0.0)];

        static bool IsStill(double[] move) => move.All(distance => Math.Abs(distance) <= Still);
    }
}
