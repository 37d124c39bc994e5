using Autodesk.Revit.DB;
using Lintel.Host.Changes;
using Lintel.Host.Model;
using Lintel.Host.Rpc;
using Lintel.Scripting;

namespace Lintel.Host.Journaling;

// These two are written as they stand; web/src/bridge/journal.ts describes them.

internal sealed record Total(
    ChangeKind Kind, bool IsDirect, string? Category, string CategoryName, string? Level, string? LevelBefore, int Count);

internal sealed record ChangedElement(
    ChangeKind Kind,
    bool IsDirect,
    string? Id,
    string? UniqueId,
    string? Category,
    string CategoryName,
    string Name,
    string? Level,
    string? LevelBefore,
    IReadOnlyList<ChangedValue>? Values,
    double[]? Offset);

/// <summary>What the journal keeps of an apply's changes: all of them as totals, and the first one by one.</summary>
internal sealed class ChangedElements
{
    public const int MostElements = 1000;

    public const string Levels = nameof(BuiltInCategory.OST_Levels);

    private const int MostBytes = 400_000;
    private const int MostBytesOfValues = 150_000;
    private const int LongestText = 500;

    private readonly List<(Change Change, int Place, string? Id, string? UniqueId)> kept;

    /// <summary>Call it on Revit's thread before the apply, while what it deletes can still be asked its unique id.</summary>
    public ChangedElements(Document document, IReadOnlyList<Change> changes)
    {
        var groups = changes.Select((change, place) => (Change: Placed(document, change), Place: place))
            .GroupBy(each => TotalOf(each.Change)).ToList();
        Totals = [.. groups.Select(group => group.Key with { Count = group.Count() })];
        var renamed = Totals.Where(total => total is { Category: Levels, Level: not null, LevelBefore: not null })
            .GroupBy(total => total.LevelBefore!).ToDictionary(same => same.Key, same => same.First().Level!);
        RenamedLevels = renamed.Count > 0 ? renamed : null;
        // Taken from each level and category in turn, so that a question about any of them has something to show.
        kept =
        [
            .. groups.SelectMany(group => group.Take(MostElements).Select((each, rank) => (each.Change, each.Place, Rank: rank)))
                .OrderBy(each => each.Rank > 0 && !each.Change.IsDirect).ThenBy(each => each.Rank).Take(MostElements)
                .Select(each => (each.Change, each.Place, each.Change.Id, UniqueIdOf(document, each.Change.Id))),
        ];
    }

    public IReadOnlyList<Total> Totals { get; }

    public IReadOnlyDictionary<string, string>? RenamedLevels { get; }

    /// <summary>
    /// Call it on Revit's thread after the apply. A rehearsal's new ids are spent and their order is not promised, so each added
    /// element is known again by its values.
    /// </summary>
    public void FindAdded(Document document, IEnumerable<ElementId> added)
    {
        var wanted = Enumerable.Range(0, kept.Count).Where(at => kept[at].Change.Kind == ChangeKind.Added)
            .GroupBy(at => Likeness(kept[at].Change.Category, kept[at].Change.Values.Select(value => (value.Key, value.After))))
            .ToDictionary(alike => alike.Key, alike => new Queue<int>(alike));
        using var unreadable = new Unreadable();
        var camera = new Camera(document, window: null);
        foreach (var id in added.OrderBy(each => each.ToNumber()).TakeWhile(_ => wanted.Count > 0))
        {
            if (camera.Take(id) is not { } now) continue;
            var values = now.Values.GroupBy(each => each.Field).Select(same => (same.Key.Key, same.First().Value));
            var likeness = Likeness(now.Category, values);
            if (!wanted.TryGetValue(likeness, out var places)) continue;
            var at = places.Dequeue();
            kept[at] = kept[at] with { Id = id.ToText(), UniqueId = UniqueIdOf(document, id.ToText()) };
            if (places.Count == 0) wanted.Remove(likeness);
        }
    }

    /// <summary>As many as fit, in the preview's order. Safe on any thread.</summary>
    public IReadOnlyList<ChangedElement> Listed()
    {
        var (listed, bytes, bytesOfValues) = (new List<(int Place, ChangedElement Element)>(), 0, 0);
        foreach (var (change, place, id, uniqueId) in kept)
        {
            List<ChangedValue>? values = bytesOfValues > MostBytesOfValues ? null : [.. change.Values.Select(Clipped)];
            if (values is not null && (bytesOfValues += Wire.BytesOf(Wire.Write(values))) > MostBytesOfValues) values = null;
            var total = TotalOf(change);
            var element = new ChangedElement(
                change.Kind, change.IsDirect, id, uniqueId, change.Category, change.CategoryName, Clipped(change.Name),
                total.Level, total.LevelBefore, values, change.Offset);
            if ((bytes += Wire.BytesOf(Wire.Write(element))) > MostBytes) break;
            listed.Add((place, element));
        }

        return [.. listed.OrderBy(each => each.Place).Select(each => each.Element)];
    }

    /// <summary>Revit has a level on no level, but "who moved Level 2" is about the level itself.</summary>
    private static Change Placed(Document document, Change change) =>
        change.Category == Levels && (change.Id is null || document.GetElement(ElementIds.FromText(change.Id)) is Level)
            ? change with { Level = change.Name }
            : change;

    private static Total TotalOf(Change change)
    {
        var key = (change is { Category: Levels, Level: not null } ? Field.ElementName : Field.Level).Key;
        var moved = change.Kind == ChangeKind.Modified ? change.Values.FirstOrDefault(value => value.Key == key) : null;
        var before = moved is { Before.IsNone: false } ? moved.Before.ToString() : null;
        return new(change.Kind, change.IsDirect, change.Category, change.CategoryName, change.Level, before, 0);
    }

    private static string Likeness(string? category, IEnumerable<(string Key, FieldValue Value)> values) =>
        $"{category}\n{string.Join("\n", values.Select(each => $"{each.Key}={each.Value}").OrderBy(each => each, StringComparer.Ordinal))}";

    private static string? UniqueIdOf(Document document, string? id) =>
        id is null ? null : document.GetElement(ElementIds.FromText(id))?.UniqueId;

    private static ChangedValue Clipped(ChangedValue value) => value with { Before = Clipped(value.Before), After = Clipped(value.After) };

    private static FieldValue Clipped(FieldValue value) => value.Kind == ValueKind.Text ? Clipped(value.ToString()) : value;

    private static string Clipped(string text) =>
        text.Length <= LongestText ? text : text.Substring(0, LongestText - (char.IsHighSurrogate(text[LongestText - 1]) ? 1 : 0)) + "…";
}
