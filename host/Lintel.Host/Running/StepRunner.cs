using Autodesk.Revit.DB;
using Lintel.Compiling;
using Lintel.Host.Arguments;
using Lintel.Host.Changes;
using Lintel.Host.Files;
using Lintel.Host.Model;
using Lintel.Host.Policy;
using Lintel.Host.Rpc;
using Lintel.Host.Sequences;
using Lintel.Host.Tools;
using Lintel.Scripting;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Running;

/// <summary>One pass through a request's steps, on Revit's thread and inside a <see cref="Trial"/>.</summary>
internal sealed class StepRunner(ToolStore tools, ToolScripts scripts, Trial trial, RunInputs inputs, PendingFiles files, Rules? rules)
{
    private const int DeepestCall = 16;

    private readonly Document document = trial.Document;
    private readonly List<Answer> answers = [];
    private readonly Allowance allowance = new();

    public IReadOnlyList<Answer> Answers => answers;

    public PendingView View { get; } = new(inputs.Selection);

    public Targets Targets { get; } = new();

    /// <summary>Watches the writing steps of what can be reopened, and answers for those that an update keeps.</summary>
    public Builds.Builder? Builder { get; init; }

    /// <summary>How long each finished step took.</summary>
    public List<TimeSpan> Times { get; } = [];

    public void Run(RunRequest request, CancellationToken cancellation)
    {
        using var watch = Watchdog.Watch(request.Limit, cancellation);
        files.Caller = request.Caller;
        foreach (var step in request.Steps)
        {
            try
            {
                var clock = System.Diagnostics.Stopwatch.StartNew();
                answers.Add(Run(new(tools.Find(step.Tool, step.Hash), step.Arguments, answers)));
                Times.Add(clock.Elapsed);
            }
            catch (ProblemException error)
            {
                throw new ProblemException(error.Problem with { Step = answers.Count });
            }
        }

        cancellation.ThrowIfCancellationRequested();
    }

    /// <summary>Adds the host's own remarks on the whole run to its last answer.</summary>
    public void Note(params IEnumerable<string?> notes)
    {
        foreach (var note in notes.OfType<string>()) answers[answers.Count - 1].AddNote(note);
    }

    /// <summary>A chain has one answer, so what its other steps had to say goes under that.</summary>
    private static IEnumerable<string> Remarks((string Name, Answer Answer, bool IsUsed) step) =>
        (step is { IsUsed: false, Answer.Figure: { IsNone: false } figure }
            ? step.Answer.Notes.Prepend(figure.ToString())
            : step.Answer.Notes)
        .Select(remark => $"{step.Name}: {remark}");

    /// <param name="set">An element set that has been bound.</param>
    /// <param name="earlier">What its <c>{step}</c> means.</param>
    private Answer? AnswerIn(JObject? set, IReadOnlyList<Answer> earlier) => set?.Count != 1 ? null
        : (string?)set["result"] is { } result ? inputs.Result(result).Answer
        : (int?)set["step"] is { } step ? earlier[step]
        : null;

    private Answer Run(Call call) =>
        Builder?.Watches(call.Tool) == true ? Builder.Step(call.Tool, call.Arguments, call.Earlier, () => Execute(call)) : Execute(call);

    private Answer Execute(Call call)
    {
        var (tool, arguments, earlier) = call;
        var script = scripts.Of(tool);
        using var unreadable = new Unreadable();
        ScriptContext? context = null;
        using var standIns = new StandIns(tool, arguments);
        try
        {
            var steps = new List<(string Name, Answer Answer, bool IsUsed)>();
            object?[] locals = [];
            context = new ScriptContext(document, View, tool.Effect == Effect.Ui, (name, values) => CallFrom(call, name, values))
            {
                Files = files,
                MayWriteFiles = tool.Effect == Effect.File,
                TakenBack = trial.TakenBack,
                FindAnswer = name => AnswerIn(arguments[name] as JObject, earlier),
                RunStep = (number, name, values) => StepOf(call, StepPlace.Numbered(number), name, values, steps).Answer,
                NewSequence = () => new(
                    document, tool, arguments, locals, allowance, (place, name, values) => StepOf(call, place, name, values, steps)),
            };
            var sets = new ElementSets(document, inputs, View, earlier, context.Note);
            locals = new Binder(document, sets, inputs).Bind(tool, arguments);
            var answer = tool.Effect == Effect.Write ? Write(tool, locals, Perform)
                // A chain may change and then export.
                : tool.Effect == Effect.File && tool.OwnsTransactions ? trial.OutsideTransactions(tool.Name, Perform)
                : trial.WithoutChanges(tool.Name, Perform);
            // A chain's filters count when its steps bind them, and not before.
            if (steps.Count == 0) sets.Tested.Report(answer);
            foreach (var note in steps.Where(step => step.Answer != answer).SelectMany(Remarks)) answer.AddNote(note);
            foreach (var note in context.Notes) answer.AddNote(note);
            return unreadable.Report is { } skipped ? answer.AddNote(skipped) : answer;

            Answer Perform() => Returned.AsAnswer(script.Run(document, context, locals), document);
        }
        catch (Exception error)
        {
            // A tool that called this one must not catch it and read on.
            if (error is Autodesk.Revit.Exceptions.RegenerationFailedException) Watchdog.Abandon();
            // Nobody reads the lines of a sequence's script.
            var line = context?.Running is null ? script.LineOf(error) : null;
            var problem = ScriptFaults.Describe(error, tool, line).Adding(unreadable.Report);
            throw new ProblemException(context?.Running?.Unnamed?.Naming(problem) ?? problem);
        }
    }

    private Answer Write(ToolFile tool, object?[] locals, Func<Answer> perform)
    {
        // A tool that exports is let into any model, and may have a step that changes it.
        DocumentRules.RequireWritable(document);
        Builder?.NoteBound(tool, locals);
        var targets = tool.Parameters.Zip(locals, (parameter, local) => parameter.Type == "elements" ? local : null);
        foreach (var elements in targets.OfType<IReadOnlyList<Element>>()) Targets.AddBound(elements);

        var inactive = locals.OfType<FamilySymbol>().Where(symbol => !symbol.IsActive).ToList();
        Answer answer;
        // Each step of a sequence commits by itself, since only a commit tells what was added.
        if (tool.OwnsTransactions || (tool.HasSteps && !document.IsModifiable))
        {
            if (inactive.Count > 0) trial.InTransaction(tool.Name, () => Activate(inactive));
            answer = trial.OutsideTransactions(tool.Name, perform);
        }
        else
        {
            answer = Answer.Empty();
            trial.InTransaction(tool.Name, () =>
            {
                Activate(inactive);
                answer = perform();
            });
        }

        Targets.AddReturned(answer.ElementIds);
        return answer;
    }

    private void Activate(List<FamilySymbol> symbols)
    {
        foreach (var symbol in symbols) symbol.Activate();
        if (symbols.Count > 0) document.Regenerate();
    }

    private Answer CallFrom(Call caller, string name, (string Name, object? Value)[] values)
    {
        var isSealed = caller.IsSealed || caller.Tool.Parts.Count > 0;
        var tool = Called(caller, name, isSealed);
        try
        {
            return Run(new(tool, ScriptArguments.ToWire(tool, values), []) { Depth = caller.Depth + 1, IsSealed = isSealed });
        }
        catch (ProblemException error) when (error.Problem.Parameter is not null || error.Problem.Diagnostics is not null)
        {
            // The parameter and the lines are the called tool's, and the reader would take them for the caller's.
            throw new ProblemException(error.Problem with { Parameter = null, Choices = null, Diagnostics = null });
        }
    }

    private (Answer Answer, Effect Effect) StepOf(
        Call chain, StepPlace place, string name, object values, List<(string, Answer, bool)> done)
    {
        var arguments = new StepArguments(chain.Tool, chain.Arguments, chain.Earlier);
        var title = name;
        try
        {
            var tool = Called(chain, name, isSealed: true);
            title = tool.Summary.Split('\n')[0];
            var answer = Run(new(tool, arguments.Write(tool, values), arguments.Answers) { Depth = chain.Depth + 1, IsSealed = true });
            // The page can translate a tool's title in a note, and not an author's.
            done.Add(((place with { Title = new("", "") }).Name(title), answer, place.IsUsed));
            return (answer, tool.Effect);
        }
        catch (Exception error) when (error is ProblemException or ToolException)
        {
            var problem = ScriptFaults.Describe(error, chain.Tool, line: null);
            var parameter = arguments.SourceOf(problem.Parameter);
            throw new ProblemException(place.Naming(problem, title) with
            {
                Parameter = parameter,
                Choices = parameter is null && problem.StandIn is null ? null : problem.Choices,
            });
        }
    }

    private ToolFile Called(Call caller, string name, bool isSealed)
    {
        if (caller.Depth >= DeepestCall) throw new InvalidOperationException($"Tools call each other more than {DeepestCall} deep.");
        var tool = caller.Tool.Parts.FirstOrDefault(part => part.Name == name) ?? (isSealed ? tools.Shipped(name) : tools.Current(name));
        Rules.Require(rules?.RefusalOf(tool));
        return tool.Effect <= caller.Tool.Effect
            ? tool
            : throw new ProblemException(
                Codes.WrongEffect, $"{caller.Tool.Name} calls {name}, which does more than it declares.", "Declare the greater effect.");
    }

    /// <param name="Tool">What is run.</param>
    /// <param name="Arguments">As on the wire.</param>
    /// <param name="Earlier">What a <c>{step}</c> among them means.</param>
    private sealed record Call(ToolFile Tool, JObject Arguments, IReadOnlyList<Answer> Earlier)
    {
        public int Depth { get; init; }

        /// <summary>It runs under an approval of one hash, so it reaches no tool that a user or a team can edit.</summary>
        public bool IsSealed { get; init; }
    }
}
