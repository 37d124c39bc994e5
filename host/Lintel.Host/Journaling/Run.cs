using System.Globalization;
using Lintel.Host.Rpc;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Journaling;

/// <summary>One entry of History: the host's facts about a run, oldest first, or what a page said of it, or both.</summary>
internal sealed class Run
{
    private static readonly string[] Sums = ["completed", "repaired", "rolled-back"];

    /// <summary>What a search can be narrowed to: the sums, and each outcome.</summary>
    public static readonly IReadOnlyList<string> Filters = [.. Sums, .. Outcomes.OfHost.Union(Outcomes.OfPage)];

    private const int MostBytes = 900_000;

    private readonly Filed? told;
    private readonly IReadOnlyList<Filed> facts;
    private readonly Line first;

    /// <summary>The line that says how it ended.</summary>
    private readonly Line last;

    /// <summary>The line that says who did it: the apply's, whoever previewed it or took it back.</summary>
    private readonly Line deed;

    public Run(Filed? told, IReadOnlyList<Filed> facts)
    {
        (this.told, this.facts) = (told, facts);
        first = (told ?? facts[0]).Line;
        // Whatever a page says, what became of the change itself is the host's word.
        last = first;
        Line? applied = null;
        foreach (var line in facts.Select(fact => fact.Line).Where(line => told is null || line.Id == told.Line.Ticket))
        {
            if (line.Outcome == Outcomes.Applied) applied = line;
            if (line.Outcome == Outcomes.Redone) last = applied ?? last;
            else if (WeightOf(line) >= WeightOf(last)) last = line;
        }

        if (last.Outcome == Outcomes.Failed && facts.Count > 0 && facts[facts.Count - 1].Line is { Outcome: Outcomes.Refused } refusal)
            last = refusal;
        // The apply's own file has been pruned.
        if (last.Outcome == Outcomes.Redone) last = last with { Outcome = Outcomes.Applied };
        deed = applied ?? last;
    }

    public string Id => first.Id;

    public string Time => first.Time;

    /// <summary>Older lines name none, and only the pane has a page.</summary>
    public string? Door => deed.Door ?? (told is null ? null : Caller.Pane.Door);

    private bool IsCompleted => last.Outcome is Outcomes.Applied or Outcomes.Answered or Outcomes.Unchanged;

    private bool IsRepaired => IsCompleted && first.HadFault == true;

    private bool IsRolledBack => last.Outcome is Outcomes.Undone or Outcomes.Blocked
        || (last.Outcome == Outcomes.Failed && facts.Any(fact => fact.Line.IsRolledBack == true));

    /// <summary>How many of the runs each filter would leave.</summary>
    public static Dictionary<string, int> Counts(List<Run> runs)
    {
        var counts = Filters.ToDictionary(filter => filter, _ => 0);
        foreach (var run in runs) counts[run.last.Outcome]++;
        foreach (var sum in Sums) counts[sum] = runs.Count(run => run.Is(sum));
        counts["all"] = runs.Count;
        return counts;
    }

    public bool Is(string filter) => filter switch
    {
        "completed" => IsCompleted,
        "repaired" => IsRepaired,
        "rolled-back" => IsRolledBack,
        _ => last.Outcome == filter,
    };

    /// <summary>A page cannot keep a fact from being found by giving it other words.</summary>
    public bool Mentions(string word) => (told is not null && Mentions(told.Line, word)) || facts.Any(fact => Mentions(fact.Line, word));

    public object Summary() => new
    {
        Id,
        Time,
        first.Document,
        Request = first is { Method: not null, Outcome: Outcomes.Answered } ? ToolsRead() : first.Label,
        last.Outcome,
        IsRepaired,
        Tallies = facts.LastOrDefault(fact => fact.Line.Outcome == Outcomes.Applied)?.Line.Tallies ?? [],
        last.Error,
        Door,
        deed.Client,
        deed.Person,
        deed.Why,
    };

    public JObject Whole()
    {
        var whole = (JObject)Wire.AsSent(Summary());
        whole["facts"] = new JArray(facts.Select(FactOf));
        whole["evidence"] = told?.Detail();
        if (Wire.BytesOf(Wire.Write(whole)) <= MostBytes) return whole;
        foreach (var arguments in whole.SelectTokens("facts[*].steps[*].arguments").OfType<JObject>().ToList()) arguments.RemoveAll();
        return whole;
    }

    public static JObject FactOf(Filed fact)
    {
        var (line, detail) = (fact.Line, fact.Detail());
        var whole = (JObject)Wire.AsSent(new { line.Time, line.Document, line.Label, line.Outcome, Tallies = line.Tallies ?? [] });
        if (line.Error is not null) whole["error"] = line.Error;
        if (line.Door is not null) whole["door"] = line.Door;
        if (line is { Outcome: Outcomes.Applied, Model: not null }) whole["change"] = line.Id;
        (whole["key"], whole["steps"]) = ("", new JArray());
        whole.Merge(detail);
        return whole;
    }

    public static bool Has(string? text, string word) =>
        text is not null && CultureInfo.InvariantCulture.CompareInfo.IndexOf(text, word, CompareOptions.OrdinalIgnoreCase) >= 0;

    private static bool Mentions(Line line, string word) =>
        Has(line.Label, word) || Has(line.Words, word) || Has(line.Document, word) || Has(line.Error, word)
        || Has(line.Why, word) || Has(line.Client, word) || Has(line.Person, word);

    private string ToolsRead() => Problem.Clip(string.Join(", ", facts.Select(fact => fact.Line.Label)));

    /// <summary>A second apply of one ticket fails, and the change still stands.</summary>
    private static int WeightOf(Line line) => line.Outcome switch { Outcomes.Undone => 2, Outcomes.Applied => 1, _ => 0 };
}
