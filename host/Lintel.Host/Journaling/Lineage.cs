using Newtonsoft.Json;

namespace Lintel.Host.Journaling;

/// <summary>The model that another was saved from. Each answer of the user's is a further line that repeats it.</summary>
/// <param name="Model">Its id.</param>
/// <param name="Place">Where it lives.</param>
/// <param name="Time">Of the Save As.</param>
/// <param name="IsCarried">Whether its history until then is also the new model's. Null until the user has said.</param>
[JsonObject(ItemNullValueHandling = NullValueHandling.Ignore)]
internal sealed record Origin(string Model, string? Place, string Time, bool? IsCarried);

/// <summary>Whose entries make up a model's history: its own, and those of the models that it was saved from, until each Save As.</summary>
internal sealed class Lineage
{
    private const string Always = "9999";

    private readonly Dictionary<string, string> until = [];
    private readonly List<Line> links = [];

    /// <param name="model">The model's id.</param>
    /// <param name="saves">The last line about each Save As.</param>
    public Lineage(string model, ILookup<string?, Line> saves)
    {
        var waiting = new Stack<(string Model, string End)>([(model, Always)]);
        while (waiting.Count > 0)
        {
            var (next, end) = waiting.Pop();
            if (until.TryGetValue(next, out var known) && string.CompareOrdinal(known, end) >= 0) continue;
            until[next] = end;
            foreach (var save in saves[next].Where(save => string.CompareOrdinal(save.Origin!.Time, end) <= 0))
            {
                if (!links.Contains(save)) links.Add(save);
                if (save.Origin!.IsCarried == true) waiting.Push((save.Origin.Model, save.Origin.Time));
            }
        }
    }

    /// <summary>Each Save As that leads here, carried or not, newest first.</summary>
    public IEnumerable<Line> Saves => links.OrderByDescending(save => save.Origin!.Time, StringComparer.Ordinal);

    public bool Holds(string? model, string time) =>
        model is not null && until.TryGetValue(model, out var end) && string.CompareOrdinal(time, end) <= 0;
}
