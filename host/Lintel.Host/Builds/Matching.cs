using Autodesk.Revit.DB;
using Lintel.Host.Rpc;

namespace Lintel.Host.Builds;

/// <summary>Decides which steps of an old build can stand for steps of the new one. It changes nothing.</summary>
internal sealed class Matching
{
    private readonly Document document;
    private readonly Build old;
    private readonly Probe probe;

    /// <summary>The old step that made each element.</summary>
    private readonly Dictionary<string, int> makers = [];

    /// <summary>Old steps that may not stand, however alike.</summary>
    private readonly HashSet<int> condemned = [];

    /// <summary>The model's element for each of the probe's that has one.</summary>
    private readonly Dictionary<string, string> twins = [];

    private readonly HashSet<string> probed;

    public Matching(Document document, Build old, Probe probe)
    {
        (this.document, this.old, this.probe) = (document, old, probe);
        for (var at = 0; at < old.Steps.Count; at++)
        {
            foreach (var element in old.Steps[at].Made) makers[element] = at;
        }

        probed = [.. probe.Steps.SelectMany(step => step.Made)];
    }

    /// <summary>The old step that stands for each new one that has one, both by their place.</summary>
    public Dictionary<int, int> Kept { get; } = [];

    /// <summary>The new steps among those whose level or grid must be moved.</summary>
    public HashSet<int> Moved { get; } = [];

    public IEnumerable<BuiltStep> Going => Enumerable.Range(0, old.Steps.Count).Except(Kept.Values).Select(at => old.Steps[at]);

    /// <summary>Steps whose work on elements that the build did not make can be neither taken back nor done again.</summary>
    public static IEnumerable<BuiltStep> Lasting(Build build)
    {
        var own = build.Steps.SelectMany(step => step.Made).ToHashSet();
        return build.Steps.Where(step => step.Sets is null && !step.Edits.All(own.Contains));
    }

    /// <param name="casualties">Elements that cannot be kept, as Revit deletes them with others that go.</param>
    public void Settle(IEnumerable<string> casualties)
    {
        condemned.UnionWith(MakersOf(casualties));
        int before;
        do
        {
            before = condemned.Count;
            Pair();
            condemned.UnionWith([.. Spoilt(), .. Orphaned(), .. OutOfTurn()]);
        }
        while (condemned.Count > before);

        if (Unreplaced().FirstOrDefault(step => step.Edits.Any(id => !makers.ContainsKey(id) && Exists(id))) is { } lasting)
            throw new ProblemException(
                Codes.Refused,
                $"The step {lasting.Tool} changed elements that this did not build, and an update cannot take that back.",
                "Leave that step's values as they were, or change those elements yourself.");
    }

    private static string KeyOf(string hash, IEnumerable<string> elements) =>
        string.Join(" ", elements.OrderBy(each => each, StringComparer.Ordinal).Prepend(hash));

    private bool Exists(string element) => document.GetElement(element) is not null;

    private IEnumerable<int> MakersOf(IEnumerable<string> elements) =>
        elements.Where(makers.ContainsKey).Select(element => makers[element]);

    private string InModel(string element) => twins.TryGetValue(element, out var twin) ? twin : element;

    private string KeyOf(BuiltStep step) =>
        KeyOf($"{step.Outcome}/{step.Returned.Length}", step.Uses.Select(use => $"{use.Parameter}:{InModel(use.Element)}"));

    private void Pair()
    {
        Kept.Clear();
        Moved.Clear();
        twins.Clear();
        var free = Enumerable.Range(0, old.Steps.Count).Except(condemned).ToHashSet();
        var alike = free.OrderBy(at => at).ToLookup(at => KeyOf(old.Steps[at]));
        var datums = free.OrderBy(at => at).Select(at => (At: at, Now: Datum.Of(document, old.Steps[at])))
            .Where(each => each.Now is not null).ToList();

        // Later steps lean on these, and the likeliest pairs must be made first.
        PairDatums((at, was, _) => old.Steps[was].Outcome == probe.Steps[at].Outcome);
        PairDatums((at, _, now) => now.Name == probe.Datums[at].Name && now.CanBecome(probe.Datums[at]));
        PairDatums((at, _, now) => now.CanBecome(probe.Datums[at]));
        foreach (var at in Enumerable.Range(0, probe.Steps.Count).Where(at => !Kept.ContainsKey(at)))
        {
            foreach (var was in alike[KeyOf(probe.Steps[at])].Where(free.Contains).Take(1)) Keep(at, was);
        }

        void PairDatums(Func<int, int, Datum, bool> fits)
        {
            foreach (var at in probe.Datums.Keys.Where(at => !Kept.ContainsKey(at)).OrderBy(at => at).ToList())
            {
                // One that the probe left standing is its own step's.
                foreach (var (was, _) in datums.Where(each => free.Contains(each.At) && !probed.Contains(old.Steps[each.At].Returned[0])
                    && fits(at, each.At, each.Now!)).Take(1))
                {
                    if (old.Steps[was].Outcome != probe.Steps[at].Outcome) Moved.Add(at);
                    Keep(at, was);
                }
            }
        }

        void Keep(int at, int was)
        {
            free.Remove(was);
            Kept[at] = was;
            foreach (var (mine, twin) in probe.Steps[at].Returned.Zip(old.Steps[was].Returned, (mine, twin) => (mine, twin)))
            {
                if (probed.Contains(mine)) twins[mine] = twin;
            }
        }
    }

    private IEnumerable<BuiltStep> Fresh() => probe.Steps.Where((_, at) => !Kept.ContainsKey(at));

    /// <summary>Steps that go, and whose edits no new step writes over.</summary>
    private IEnumerable<BuiltStep> Unreplaced()
    {
        var set = Fresh().Where(step => step.Sets is not null)
            .SelectMany(step => step.Returned.Concat(step.Edits).Select(element => (step.Sets, InModel(element)))).ToHashSet();
        return Going.Select(step => step with { Edits = [.. step.Edits.Where(element => !set.Contains((step.Sets, element)))] });
    }

    /// <summary>The makers of elements that bear an edit which is no longer wanted, or that are needed and were deleted by hand.</summary>
    private IEnumerable<int> Spoilt() => MakersOf(
    [
        .. Unreplaced().SelectMany(step => step.Edits),
        .. Fresh().SelectMany(step => step.Uses).Select(use => InModel(use.Element)).Where(id => makers.ContainsKey(id) && !Exists(id)),
    ]);

    /// <summary>Kept steps that were given what goes. Only one that the probe did not run again can be such.</summary>
    private IEnumerable<int> Orphaned()
    {
        var kept = Kept.Values.ToHashSet();
        return kept.Where(at => !MakersOf(old.Steps[at].Uses.Select(use => use.Element)).All(kept.Contains));
    }

    /// <summary>Kept steps that must follow a new one, since one of the two edits what the other is given.</summary>
    private IEnumerable<int> OutOfTurn()
    {
        var (used, edited) = (new HashSet<string>(), new HashSet<string>());
        for (var at = 0; at < probe.Steps.Count; at++)
        {
            var step = probe.Steps[at];
            var uses = step.Uses.Select(use => use.Element);
            if (!Kept.TryGetValue(at, out var was))
            {
                used.UnionWith(uses);
                edited.UnionWith(step.Edits);
            }
            else if (step.Edits.Any(used.Contains) || uses.Any(edited.Contains))
            {
                yield return was;
            }
        }
    }
}
