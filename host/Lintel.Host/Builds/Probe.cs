using Autodesk.Revit.DB;
using Lintel.Host.Changes;
using Lintel.Host.Tools;
using Lintel.Scripting;

namespace Lintel.Host.Builds;

/// <summary>
/// A pass that is always taken back. It clears the old build away and builds the new one from nothing, which shows what must differ
/// even where a tool reads the model for itself. Leading steps that are as they were are left standing, so that the levels and views
/// that most builds start with need not go.
/// </summary>
internal sealed class Probe : Builder
{
    private readonly Build old;
    private readonly HashSet<string> edited;
    private readonly List<BuiltStep> lasting;
    private bool isCleared;

    public Probe(Trial trial, ToolStore tools, Build old)
        : base(trial, tools)
    {
        this.old = old;
        edited = [.. old.Steps.SelectMany(step => step.Edits)];
        lasting = [.. Matching.Lasting(old)];
    }

    /// <summary>By the step's place.</summary>
    public Dictionary<int, FieldValue?> Figures { get; } = [];

    /// <summary>The levels and grids that steps made, by the step's place.</summary>
    public Dictionary<int, Datum> Datums { get; } = [];

    protected override Answer Step(ToolFile tool, string written, Func<Answer> perform)
    {
        if (!isCleared && old.Steps.ElementAtOrDefault(Steps.Count) is { } same && same.Written == written && IsIntact(same))
        {
            lasting.Remove(same);
            return Recall(same);
        }

        if (!isCleared) Demolition.Clear(Trial, old.Steps.Skip(Steps.Count).Except(lasting), sparesTypesInUse: false);
        isCleared = true;

        // What it did to the user's own elements is still done, and must not be done twice.
        if (lasting.Find(step => step.Written == written) is { } done && lasting.Remove(done)) return Recall(done);
        var answer = base.Step(tool, written, perform);
        Figures[Steps.Count - 1] = answer.Figure;
        if (Datum.Of(Document, Steps[Steps.Count - 1]) is { } datum) Datums[Steps.Count - 1] = datum;
        return answer;
    }

    /// <summary>A step with nothing to show for itself may have a figure to give, which is not stored.</summary>
    private bool IsIntact(BuiltStep step) =>
        step.Returned.Length > 0 && !step.Made.Any(edited.Contains) && step.Returned.All(id => Document.GetElement(id) is not null);
}
