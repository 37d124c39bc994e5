namespace Lintel.Host.Journaling;

/// <summary>Lines, joined as they come. Each fact is in exactly one run: that of the first page to name it, or else its own.</summary>
internal sealed class JoinedRuns
{
    private static readonly Comparer<Placed> Newest = Comparer<Placed>.Create((a, b) =>
        string.CompareOrdinal(b.Run.Time, a.Run.Time) is var byTime and not 0 ? byTime : b.Arrival.CompareTo(a.Arrival));

    private readonly Dictionary<string, List<Filed>> factsById = [];
    private readonly Dictionary<string, Filed> toldById = [];
    private readonly Dictionary<string, string> claimantOf = [];
    private readonly Dictionary<string, Placed> placedById = [];
    private readonly SortedSet<Placed> inOrder = new(Newest);
    private int arrivals;

    /// <summary>Newest first.</summary>
    public IEnumerable<Run> Runs => inOrder.Select(placed => placed.Run);

    /// <summary>Newest first.</summary>
    public IEnumerable<Filed> Facts =>
        factsById.Values.SelectMany(facts => facts).OrderBy(fact => fact.Line.Time, StringComparer.Ordinal).Reverse();

    public void Add(Filed filed)
    {
        if (filed.Line.By == Line.OfModel) return;
        var id = filed.Line.Id;
        if (filed.Line.By == Line.Host)
        {
            if (!factsById.TryGetValue(id, out var facts)) factsById[id] = facts = new(capacity: 1);
            facts.Add(filed);
            Rejoin(claimantOf.TryGetValue(id, out var claimant) ? claimant : id);
            return;
        }

        var before = toldById.TryGetValue(id, out var earlier) ? HeldBy(earlier) : [];
        toldById[id] = filed;
        foreach (var fact in before) claimantOf.Remove(fact);
        foreach (var fact in NamedBy(filed).Where(fact => !claimantOf.ContainsKey(fact))) claimantOf[fact] = id;
        foreach (var touched in before.Union(HeldBy(filed)).Append(id)) Rejoin(touched);
    }

    private static IEnumerable<string> NamedBy(Filed told) => (told.Line.Broken ?? []).Append(told.Line.Ticket).OfType<string>().Distinct();

    private List<string> HeldBy(Filed told) =>
        [.. NamedBy(told).Where(fact => claimantOf.TryGetValue(fact, out var id) && id == told.Line.Id)];

    private List<Filed> FactsOf(string id) => factsById.TryGetValue(id, out var facts) ? facts : [];

    private void Rejoin(string id)
    {
        if (placedById.TryGetValue(id, out var old)) inOrder.Remove(old);
        placedById.Remove(id);
        var run = toldById.TryGetValue(id, out var told)
            ? new Run(told, [.. HeldBy(told).SelectMany(FactsOf)])
            : FactsOf(id) is { Count: > 0 } facts && !claimantOf.ContainsKey(id) ? new Run(null, facts) : null;
        if (run is not null) inOrder.Add(placedById[id] = new Placed(run, old?.Arrival ?? arrivals++));
    }

    /// <summary>The arrival orders the runs of one millisecond.</summary>
    private sealed record Placed(Run Run, int Arrival);
}
