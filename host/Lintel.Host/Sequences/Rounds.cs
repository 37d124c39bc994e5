using Autodesk.Revit.DB;
using Lintel.Scripting;

namespace Lintel.Host.Sequences;

/// <summary>A step of a sequence, as its file has it.</summary>
/// <param name="Number">Such as 3.2.</param>
/// <param name="Name">Empty if it has none.</param>
/// <param name="Title">Empty if it has none.</param>
internal sealed record WrittenStep(string Number, string Name, Rpc.Phrase Title);

/// <summary>A repeat that is under way, with what its steps have made. The sequence itself is one of a single round.</summary>
internal sealed class Rounds(WrittenStep step, int count)
{
    private readonly Dictionary<string, List<(string Key, Made Made)>> finished = [];
    private readonly HashSet<string> keys = [];

    public WrittenStep Step => step;

    public int Count => count;

    /// <summary>How many times it is sure to be entered, from this time on.</summary>
    public double Ahead { get; init; } = 1;

    /// <summary>From 1.</summary>
    public int Number { get; private set; }

    public string Key { get; private set; } = "";

    /// <summary>By their names, in this round.</summary>
    public Dictionary<string, Made> Steps { get; private set; } = [];

    /// <summary>What this round's writing steps have returned.</summary>
    public List<ElementId> Written { get; private set; } = [];

    public void Begin() => (Number, Key, Steps, Written) = (Number + 1, $"{Number + 1}", [], []);

    public void Name(string key) => Key = keys.Add(key)
        ? key
        : throw new ToolException($"Two rounds have the key {key}.", "Correct the sequence.");

    public void End()
    {
        Steps[step.Name] = Made.Of(Written);
        foreach (var each in Steps)
        {
            if (!finished.TryGetValue(each.Key, out var rounds)) finished[each.Key] = rounds = [];
            rounds.Add((Key, each.Value));
        }
    }

    /// <summary>From here on, each name means what all the rounds made.</summary>
    public void HandTo(Rounds outer)
    {
        foreach (var each in finished)
        {
            var all = Made.Of(each.Value.SelectMany(round => round.Made.Ids));
            // In some rounds the step may not have run.
            var byRound = finished[step.Name].ToDictionary(round => round.Key, _ => Made.Nothing);
            foreach (var (key, made) in each.Value) byRound[key] = made;
            outer.Steps[each.Key] = all with { Rounds = byRound };
            if (each.Key == step.Name) outer.Written.AddRange(all.Ids);
        }
    }
}
