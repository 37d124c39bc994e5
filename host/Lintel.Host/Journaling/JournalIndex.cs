using Lintel.Host.Rpc;

namespace Lintel.Host.Journaling;

/// <summary>
/// The heads of every Revit's lines, joined into runs. Nothing is read until someone asks, and then only what is new.
/// Use it on one thread at a time.
/// </summary>
internal sealed class JournalIndex(string folder, Action<string> log)
{
    private const int MostInPage = 200;

    private readonly Dictionary<string, JournalFile> files = [];
    private JoinedRuns joined = new();

    /// <summary>The sums are of all that the words and the door find, so that they do not change with the filter.</summary>
    public object Search(IReadOnlyList<string> words, string? filter, int offset, int limit, string? door = null)
    {
        CatchUp();
        var found = joined.Runs.Where(run => (door is null || run.Door == door) && (words.Count == 0 || words.All(run.Mentions))).ToList();
        var shown = filter is null ? found : found.FindAll(run => run.Is(filter));
        var page = Page.From(shown.Skip(offset).Take(limit).Select(run => run.Summary()), shown.Count);
        return new { page.Items, page.Total, Counts = Run.Counts(found) };
    }

    /// <summary>Newest first, and as many as fit. The total counts those that are still held.</summary>
    public Page Read(ISet<string> ids, int offset)
    {
        CatchUp();
        var found = joined.Runs.Where(run => ids.Contains(run.Id)).ToList();
        return Page.From(found.Skip(offset).Select(run => run.Whole()), found.Count);
    }

    /// <summary>The host's applies and failures, in the first format.</summary>
    public Page List(int offset)
    {
        CatchUp();
        var listed = joined.Facts
            .Where(fact => fact.Line.Method is null)
            .Where(fact => fact.Line.Outcome is Outcomes.Applied or Outcomes.Failed or Outcomes.Blocked or Outcomes.Refused)
            .ToList();
        return Page.From(listed.Skip(offset).Take(MostInPage).Select(AsFirstFormat), listed.Count);

        static object AsFirstFormat(Filed fact)
        {
            var entry = Run.FactOf(fact);
            (entry["format"], entry["outcome"]) = (1, fact.Line.Outcome == Outcomes.Applied ? Outcomes.Applied : Outcomes.Failed);
            return entry;
        }
    }

    private void CatchUp()
    {
        var found = JournalFile.AllIn(folder);
        var lengths = found.ToDictionary(file => file.Path, file => file.Length);
        // Lines go only when files are pruned or edited, which is seldom enough to start again.
        if (files.Any(each => !lengths.TryGetValue(each.Key, out var length) || length < each.Value.LengthSeen))
        {
            files.Clear();
            joined = new();
        }

        foreach (var (path, length) in found)
        {
            if (!files.TryGetValue(path, out var file)) files[path] = file = new JournalFile(path, joined.Add, log);
            file.CatchUp(length);
        }
    }
}
