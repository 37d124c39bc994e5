using Lintel.Host.Rpc;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Journaling;

/// <summary>
/// Answers "what changed". It holds a digest of each file, and reads those of the model and period one at a time.
/// Use it on one thread at a time.
/// </summary>
internal sealed class ChangeIndex(string folder, Action<string> log)
{
    private const int MostTotalsInItem = 100;
    private const int MostNames = 200;

    private static readonly Comparer<(Filed Fact, int Arrival)> Newest = Comparer<(Filed Fact, int Arrival)>.Create((a, b) =>
        string.CompareOrdinal(b.Fact.Line.Time, a.Fact.Line.Time) is var byTime and not 0 ? byTime : b.Arrival.CompareTo(a.Arrival));

    private readonly Dictionary<string, FileDigest> known = [];
    private List<FileDigest> files = [];

    /// <param name="query">What is asked.</param>
    /// <param name="title">The model's, by which lines from before models had ids may be its.</param>
    public object Changes(ChangeQuery query, string? title)
    {
        CatchUp();
        var lineage = query.Model is null ? null : new Lineage(query.Model, Saves());
        var undone = Undone();
        var names = new LevelNames(files.SelectMany(file => file.Renamings)
            .Where(line => lineage?.Holds(line.Model, line.Time) == true && !undone.Contains(line.Id)));
        var (newest, sums, levels) = (new SortedSet<(Filed Fact, int Arrival)>(Newest), new ChangeSums(), new HashSet<string>());
        var (total, totalUndone, unplaced, offLevel) = (0, 0, 0, 0L);
        foreach (var file in files.Where(MayAnswer)) file.File.ReadAgain(Take);

        var page = Page.From(newest.Skip(query.Offset).Select(each => Item(each.Fact, query, undone, names)), total);
        return new
        {
            page.Items,
            page.Total,
            Undone = totalUndone,
            sums.Elements,
            sums.ByKind,
            sums.ByLevel,
            sums.ByCategory,
            sums.ByPerson,
            sums.Actors,
            Unplaced = unplaced,
            OffLevel = offLevel,
            Levels = levels.Take(MostNames).ToList(),
            SavedAs = lineage is null ? null : WorthAsking(lineage).Where(IsUnanswered).Select(Shown).FirstOrDefault(),
        };

        bool MayAnswer(FileDigest file) => file.Applies is var (first, last) && query.Overlaps(first, last)
            && (lineage is null || file.Authors.Keys.Any(author => author.Model is null || lineage.Holds(author.Model, first)));

        void Take(Filed filed)
        {
            var line = filed.Line;
            if (line is not { By: Line.Host, Outcome: Outcomes.Applied } || !query.IsAbout(line)) return;
            if (query.IsUndone == !undone.Contains(line.Id)) return;
            if (line.Totals is null)
            {
                var mayFit = line.Tallies?.Any(each => query.Fits(each.Kind, each.IsDirect, each.Category, each.CategoryName)) == true;
                if (mayFit && (lineage is null || line.Document == title) && !undone.Contains(line.Id)) unplaced++;
                return;
            }

            if (lineage?.Holds(line.Model, line.Time) == false) return;
            var totals = line.Totals.Select(each => names.Now(each, line)).ToList();
            if (!undone.Contains(line.Id))
            {
                levels.UnionWith(totals.SelectMany(LevelsOf).OfType<string>());
                if (query.IsBy(line)) offLevel += totals.Where(query.MayFit).Sum(each => (long)each.Count);
            }

            if (!query.IsBy(line) || totals.Where(query.Fits).ToList() is not { Count: > 0 } fitting) return;
            if (undone.Contains(line.Id)) totalUndone++;
            else sums.Add(line, fitting);
            newest.Add((filed with { Line = line with { Totals = null, Tallies = null } }, total++));
            if (newest.Count > query.Offset + query.Limit) newest.Remove(newest.Max);
        }
    }

    /// <summary>Who has changed a model, and what it was saved from.</summary>
    public object Model(string model)
    {
        CatchUp();
        var lineage = new Lineage(model, Saves());
        var authors = AuthorsIn(lineage).ToList();
        return new
        {
            Person = Environment.UserName,
            People = Names(authors.Select(each => each.Person)),
            Clients = Names(authors.Select(each => each.Client)),
            Saves = WorthAsking(lineage).Take(MostNames).Select(Shown).ToList(),
        };

        static List<string> Names(IEnumerable<string?> names) => [.. names.OfType<string>().Distinct().Take(MostNames)];
    }

    public Line? FindSave(string id)
    {
        CatchUp();
        return Saves().SelectMany(saves => saves).FirstOrDefault(save => save.Id == id);
    }

    /// <summary>A renamed level's old name is no level of its own.</summary>
    private static string?[] LevelsOf(Total total) =>
        total.Category == ChangedElements.Levels ? [total.Level] : [total.Level, total.LevelBefore];

    private static bool IsUnanswered(Line save) => save.Origin!.IsCarried is null;

    private static object Shown(Line save) =>
        new { save.Id, Title = save.Label, save.Origin!.Place, save.Origin.Time, save.Origin.IsCarried };

    private static object Item(Filed filed, ChangeQuery query, HashSet<string> undone, LevelNames names)
    {
        var (line, whole) = (filed.Line, filed.File.WholeOf(filed));
        var totals = Fitting("totals").Select(each => each.Total).ToList();
        return new
        {
            line.Id,
            line.Time,
            line.Document,
            Request = line.Label,
            line.Person,
            line.Door,
            line.Client,
            line.Why,
            IsUndone = undone.Contains(line.Id),
            Count = totals.Sum(each => (long)each.Count),
            Totals = totals.Take(MostTotalsInItem).ToList(),
            Elements = Fitting("elements").Take(query.Elements).Select(each => each.Json).ToList(),
        };

        // An element has all that a total has, but for the count.
        IEnumerable<(JToken Json, Total Total)> Fitting(string list) =>
            from json in whole[list] as JArray ?? []
            let total = JournalFile.TotalIn(json)
            where total is not null && query.Fits(names.Now(total, line))
            select (json, total);
    }

    /// <summary>A model with no history has none to carry on, and one that was never saved is simply the same model.</summary>
    private IEnumerable<Line> WorthAsking(Lineage lineage)
    {
        var saves = Saves();
        return lineage.Saves.Where(save => save.Origin!.Place is not null && HasHistory(save.Origin));

        bool HasHistory(Origin origin)
        {
            var earlier = new Lineage(origin.Model, saves);
            return AuthorsIn(earlier).Any(author => string.CompareOrdinal(author.Since, origin.Time) <= 0)
                || earlier.Saves.Any(save => save.Origin is { IsCarried: null } before
                    && string.CompareOrdinal(before.Time, origin.Time) < 0 && HasHistory(before));
        }
    }

    private IEnumerable<(string? Person, string? Client, string Since)> AuthorsIn(Lineage lineage) =>
        from file in files
        from author in file.Authors
        where lineage.Holds(author.Key.Model, author.Value)
        select (author.Key.Person, author.Key.Client, author.Value);

    private ILookup<string?, Line> Saves() => files.SelectMany(file => file.Saves).GroupBy(save => save.Id)
        .Select(lines => lines.OrderBy(line => line.Time, StringComparer.Ordinal).Last()).ToLookup(save => save.Model);

    /// <summary>One process writes all that is said of a change, and its files' names are in order.</summary>
    private HashSet<string> Undone()
    {
        var undone = new HashSet<string>();
        foreach (var (id, isUndone) in files.SelectMany(file => file.Turns)) _ = isUndone ? undone.Add(id) : undone.Remove(id);
        return undone;
    }

    private void CatchUp()
    {
        var found = JournalFile.AllIn(folder);
        files = found.ConvertAll(each =>
            known.TryGetValue(each.Path, out var file) && file.File.LengthSeen <= each.Length ? file : new(each.Path, log));
        known.Clear();
        for (var at = 0; at < files.Count; at++)
        {
            known[found[at].Path] = files[at];
            files[at].File.CatchUp(found[at].Length);
        }
    }
}
