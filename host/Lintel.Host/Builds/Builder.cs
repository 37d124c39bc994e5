using Autodesk.Revit.DB;
using Autodesk.Revit.DB.Events;
using Lintel.Host.Changes;
using Lintel.Host.Running;
using Lintel.Host.Tools;
using Lintel.Scripting;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Builds;

/// <summary>Watches one pass through a run, and notes what each writing step used, made and edited.</summary>
internal class Builder
{
    /// <summary>Tools whose second run wholly replaces their first, with the parameter that holds the new value.</summary>
    private static readonly Dictionary<string, string> Setters = new()
    {
        ["set_parameters"] = "value",
        ["change_type"] = "type",
        ["set_constraints"] = "top",
        ["set_pinned"] = "state",
    };

    private readonly ToolStore tools;
    private Watch? watch;

    public Builder(Trial trial, ToolStore tools)
    {
        (Trial, this.tools) = (trial, tools);
        trial.Committed += change => watch?.Note(change);
    }

    public List<BuiltStep> Steps { get; } = [];

    /// <summary>False if something was added by no step that was watched, as by a tool that also exports.</summary>
    public bool IsWhole => Trial.Added.All(id => Attributed.Contains(id) || Document.GetElement(id) is null);

    protected Trial Trial { get; }

    protected Document Document => Trial.Document;

    protected HashSet<ElementId> Attributed { get; } = [];

    /// <summary>What a step calls is part of that step, and a sequence is only its steps.</summary>
    public bool Watches(ToolFile tool) => watch is null && tool is { Effect: Effect.Write, HasSteps: false } && !Document.IsModifiable;

    public Answer Step(ToolFile tool, JObject arguments, IReadOnlyList<Answer> earlier, Func<Answer> perform) =>
        Step(tool, Calls.Written(Document, Calls.VersionOf(tool, tools), arguments, earlier), perform);

    /// <summary>Tells it the values of the step at hand, before its script runs.</summary>
    public void NoteBound(ToolFile tool, object?[] locals)
    {
        if (watch is not { Values.Count: 0 }) return;
        watch.Values.Add(("", Calls.VersionOf(tool, tools)));
        foreach (var (parameter, local) in tool.Parameters.Zip(locals, (parameter, local) => (parameter, local)))
        {
            var elements = new List<Element>();
            // An upgrade may give the tool another optional parameter.
            if (local is not null) watch.Values.Add((parameter.Name, Calls.Bound(local, elements)));
            watch.Uses.AddRange(elements.Select(element => new Use(parameter.Name, element.UniqueId)));
            foreach (var element in parameter.Type is "elements" or "host" ? elements : []) watch.Given[element.Id] = element.UniqueId;
        }
    }

    /// <summary>Call it after the last step.</summary>
    public virtual void Finish(Targets targets)
    {
    }

    protected virtual Answer Step(ToolFile tool, string written, Func<Answer> perform)
    {
        var seen = watch = new Watch();
        try
        {
            var answer = perform();
            Attributed.UnionWith(seen.Added);
            Steps.Add(Summary(tool, written, seen, answer.ElementIds));
            return answer;
        }
        finally
        {
            watch = null;
        }
    }

    /// <summary>Answers for a step that is not run again.</summary>
    protected Answer Recall(BuiltStep step, FieldValue? figure = null)
    {
        Steps.Add(step);
        var answer = Returned.AsAnswer(step.Returned.Select(Document.GetElement).OfType<Element>().ToList(), Document);
        return figure is { } known ? answer.WithFigure(known) : answer;
    }

    private BuiltStep Summary(ToolFile tool, string written, Watch seen, IReadOnlyList<ElementId> returned)
    {
        var older = seen.Touched.Except(seen.Added).ToList();
        // A step that adds something also touches hosts and neighbours, which Revit puts right when the addition is deleted.
        var meant = older.Intersect(seen.Added.Count > 0 ? returned : returned.Concat(seen.Given.Keys)).ToList();
        var deleted = seen.Given.Where(given => Document.GetElement(given.Key) is null).Select(given => given.Value).ToList();
        var edited = seen.Added.Count + meant.Count + deleted.Count == 0 ? older : meant;
        var values = seen.Values.Select(value => (value.Name, Text: $"{value.Name}={value.Text}")).ToList();
        var places = returned.Where(seen.Added.Contains).Select(Document.GetElement).OfType<Element>().Select(Stamps.PlaceOf);
        var isSetter = Setters.TryGetValue(tool.Name, out var newValue) && seen.Added.Count == 0;
        return new(
            tool.Name,
            written,
            Stamps.Hash(values.Select(value => value.Text).Concat(places)),
            [.. seen.Uses],
            Calls.UniqueIds(Document, returned),
            Calls.UniqueIds(Document, seen.Added.OrderBy(id => id.ToNumber())),
            [.. Calls.UniqueIds(Document, edited), .. deleted],
            isSetter ? Stamps.Hash(values.Where(value => value.Name != newValue).Select(value => value.Text)) : null);
    }

    private sealed class Watch
    {
        public List<(string Name, string Text)> Values { get; } = [];

        public List<Use> Uses { get; } = [];

        public Dictionary<ElementId, string> Given { get; } = [];

        public HashSet<ElementId> Added { get; } = [];

        public HashSet<ElementId> Touched { get; } = [];

        public void Note(DocumentChangedEventArgs change)
        {
            Added.UnionWith(change.GetAddedElementIds());
            Touched.UnionWith(change.GetModifiedElementIds());
        }
    }
}
