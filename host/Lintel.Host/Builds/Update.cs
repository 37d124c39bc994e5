using Autodesk.Revit.DB;
using Autodesk.Revit.DB.Architecture;
using Lintel.Host.Changes;
using Lintel.Host.Model;
using Lintel.Host.Rpc;
using Lintel.Host.Tools;
using Lintel.Scripting;

namespace Lintel.Host.Builds;

/// <summary>It is written to the wire as it stands; web/src/bridge/builds.ts describes it.</summary>
internal sealed record UpdateReport(int Kept, int Moved, int Removed, int Missing, Loss Edited, Loss Others);

/// <summary>The first few of some elements, and how many there are.</summary>
internal sealed record Loss(IReadOnlyList<object> First, int Total);

/// <summary>How one build becomes another. A ticket holds it, so the apply does what the preview did.</summary>
/// <param name="Old">The version that the model has.</param>
/// <param name="Steps">The new build's, in order.</param>
/// <param name="Going">The old steps whose elements are deleted.</param>
/// <param name="Before">The stamps of all that the old build made or the new one edits.</param>
/// <param name="Report">For the preview.</param>
internal sealed record Update(
    Build Old, IReadOnlyList<Update.Planned> Steps, IReadOnlyList<BuiltStep> Going, Dictionary<string, string?> Before, UpdateReport Report)
{
    private const int MostNamed = 20;

    /// <param name="document">The model.</param>
    /// <param name="old">The version that it has.</param>
    /// <param name="probe">A pass that has been taken back.</param>
    /// <param name="lostWith">Clears steps away for a moment, and gives all that Revit deleted.</param>
    public static Update Plan(Document document, Build old, Probe probe, Func<IReadOnlyList<BuiltStep>, IEnumerable<ElementId>> lostWith)
    {
        var matching = new Matching(document, old, probe);
        List<string> casualties = [];
        List<BuiltStep> going;
        List<Element> lost;
        do
        {
            matching.Settle(casualties);
            going = [.. matching.Going];
            lost = going.Count == 0 ? [] : [.. lostWith(going).Select(document.GetElement).OfType<Element>()];
            var kept = matching.Kept.Values.SelectMany(at => old.Steps[at].Products());
            casualties = [.. kept.Intersect(lost.Select(each => each.UniqueId))];
        }
        while (casualties.Count > 0);

        List<Planned> steps = [.. probe.Steps.Select((step, at) => new Planned(
            step.Tool,
            matching.Kept.TryGetValue(at, out var was) ? old.Steps[was] with { Outcome = step.Outcome } : null,
            probe.Figures.TryGetValue(at, out var figure) ? figure : null,
            matching.Moved.Contains(at) ? probe.Datums[at] : null))];
        var before = old.Stamps.Keys.Union(probe.Steps.SelectMany(step => step.Edits))
            .ToDictionary(id => id, id => Stamps.Of(document, id));
        var own = old.Steps.SelectMany(step => step.Made).ToHashSet();
        var removed = lost.Where(element => old.Stamps.ContainsKey(element.UniqueId)).ToList();
        var moved = steps.Where(step => step.MovesTo is not null).Select(step => document.GetElement(step.Kept!.Returned[0])).ToList();
        return new(old, steps, going, before, new(
            old.Stamps.Keys.Count(id => before[id] is not null) - removed.Count - moved.Count,
            moved.Count,
            removed.Count,
            going.SelectMany(step => step.Products()).Count(id => old.Stamps.ContainsKey(id) && before[id] is null),
            LossOf(removed.Where(element => before[element.UniqueId] != old.Stamps[element.UniqueId])),
            LossOf(lost.Where(element => !own.Contains(element.UniqueId) && element.Category is not null))));
    }

    /// <summary>Clears away what goes and moves what moves. The builder that it gives runs only the steps that are new.</summary>
    public Builder Begin(Trial trial, ToolStore tools)
    {
        var document = trial.Document;
        List<(Element Element, Datum To)> moves =
            [.. Steps.Where(step => step.MovesTo is not null).Select(step => (document.GetElement(step.Kept!.Returned[0]), step.MovesTo!))];
        var removed = Going.SelectMany(step => step.Products()).Select(document.GetElement).OfType<Element>();
        List<ElementId> meant = [.. removed.Concat(moves.Select(move => move.Element)).Select(element => element.Id)];
        Demolition.Clear(trial, Going, sparesTypesInUse: true);
        if (moves.Count > 0) trial.InTransaction("Move", () => Datum.Move(moves));
        return new Updater(trial, tools, Steps, meant);
    }

    private static Loss LossOf(IEnumerable<Element> found)
    {
        var elements = found.ToList();
        return new([.. elements.Take(MostNamed).Select(Named)], elements.Count);

        static object Named(Element element) => new
        {
            Id = element.Id.ToText(),
            Category = Elements.CategoryIdOf(element),
            CategoryName = element.Category?.Name ?? "",
            Name = Unreadable.NameOf(element),
        };
    }

    private static ProblemException Diverged() => new(
        Codes.Refused,
        "These steps take another course beside what they built before, so they cannot update it.",
        "Delete what they built, and run them again.");

    /// <param name="Tool">Its name.</param>
    /// <param name="Kept">The old step that stands for it, if one does.</param>
    /// <param name="Figure">What it would answer.</param>
    /// <param name="MovesTo">Where that step's level or grid goes.</param>
    internal sealed record Planned(string Tool, BuiltStep? Kept, FieldValue? Figure, Datum? MovesTo);

    private sealed class Updater(Trial trial, ToolStore tools, IReadOnlyList<Planned> plan, List<ElementId> meant) : Builder(trial, tools)
    {
        private readonly List<RevitWarning> ofClearing = [.. trial.Warnings];

        public override void Finish(Targets targets)
        {
            if (Steps.Count != plan.Count || !IsWhole) throw Diverged();
            targets.AddReturned(meant);
            // A room that stays is open for a moment, or shares its neighbour's region, until the last new wall stands.
            var standing = new Lazy<IList<FailureMessage>>(Document.GetWarnings);
            Trial.ForgetWarnings(warning => warning.Elements.Count > 0
                && warning.Elements.All(id => Document.GetElement(id) is Room { Area: > 0 })
                && (ofClearing.Contains(warning) || !standing.Value.Any(each => each.GetDescriptionText() == warning.Message
                    && each.GetFailingElements().Any(warning.Elements.Contains))));
        }

        protected override Answer Step(ToolFile tool, string written, Func<Answer> perform) =>
            plan.ElementAtOrDefault(Steps.Count) is not { } next || next.Tool != tool.Name ? throw Diverged()
            : next.Kept is { } kept ? Recall(kept with { Written = written }, next.Figure)
            : base.Step(tool, written, perform);
    }
}
