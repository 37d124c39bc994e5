using Autodesk.Revit.DB;

namespace Lintel.Host.Model;

/// <summary>Ids by text. Most texts are unique, so those that share one are chained in one list, with no list for each.</summary>
internal sealed class TextIndex(StringComparer comparer)
{
    private const int None = -1;

    private readonly Dictionary<string, int> latest = new(comparer);
    private readonly List<(ElementId Id, int Previous)> entries = [];

    /// <summary>Blank text is left out.</summary>
    public void Add(string? text, ElementId id)
    {
        if (text?.Trim() is not { Length: > 0 } key) return;
        entries.Add((id, LatestOf(key)));
        latest[key] = entries.Count - 1;
    }

    /// <summary>In the order in which they were added.</summary>
    public List<ElementId> Find(string text)
    {
        var found = new List<ElementId>();
        for (var at = LatestOf(text); at != None; at = entries[at].Previous) found.Add(entries[at].Id);
        found.Reverse();
        return found;
    }

    private int LatestOf(string text) => latest.TryGetValue(text, out var at) ? at : None;
}
