using Autodesk.Revit.DB;
using Lintel.Compiling;
using Lintel.Host.Arguments;
using Lintel.Host.Changes;
using Lintel.Host.Files;
using Lintel.Host.Model;
using Lintel.Host.Rpc;
using Lintel.Host.Tools;
using Lintel.Scripting;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Running;

/// <summary>One pass through a request's steps, on Revit's thread and inside a <see cref="Trial"/>.</summary>
internal sealed class StepRunner(ToolStore tools, ToolScripts scripts, Trial trial, RunInputs inputs, PendingFiles files)
{
    private const int DeepestCall = 16;

    private readonly Document document = trial.Document;
    private readonly List<Answer> answers = [];

    public IReadOnlyList<Answer> Answers => answers;

    public PendingView View { get; } = new(inputs.Selection);

    public Targets Targets { get; } = new();

    /// <summary>How long each finished step took.</summary>
    public List<TimeSpan> Times { get; } = [];

    public void Run(RunRequest request, CancellationToken cancellation)
    {
        using var watch = Watchdog.Watch(request.Limit, cancellation);
        foreach (var step in request.Steps)
        {
            try
            {
                var clock = System.Diagnostics.Stopwatch.StartNew();
                answers.Add(Call(tools.Find(step.Tool, step.Hash), step.Arguments, depth: 0));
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

    private Answer Call(ToolFile tool, JObject arguments, int depth)
    {
        var script = scripts.Of(tool);
        using var unreadable = new Unreadable();
        try
        {
            var context = new ScriptContext(
                document, View, tool.Effect == Effect.Ui, (name, values) => CallFrom(tool, name, values, depth + 1))
            {
                Files = files,
                MayWriteFiles = tool.Effect == Effect.File,
                FindAnswer = name => AnswerIn(arguments[name] as JObject),
            };
            var sets = new ElementSets(document, inputs, View, answers, context.Note);
            var locals = new Binder(document, sets, inputs).Bind(tool, arguments);
            var answer = tool.Effect == Effect.Write ? Write(tool, locals, Perform)
                // Revit's exporters may commit changes of their own, which the trial takes back.
                : tool.Effect == Effect.File && files.IsApproved ? trial.OutsideTransactions(tool.Name, Perform)
                : trial.WithoutChanges(tool.Name, Perform);
            sets.Tested.Report(answer);
            foreach (var note in context.Notes) answer.AddNote(note);
            return unreadable.Report is { } skipped ? answer.AddNote(skipped) : answer;

            Answer Perform() => Returned.AsAnswer(script.Run(document, context, locals), document);
        }
        catch (Exception error)
        {
            // A tool that called this one must not catch it and read on.
            if (error is Autodesk.Revit.Exceptions.RegenerationFailedException) Watchdog.Abandon();
            throw new ProblemException(ScriptFaults.Describe(error, tool, script.LineOf(error)).Adding(unreadable.Report));
        }
    }

    /// <param name="set">An element set that has been bound.</param>
    private Answer? AnswerIn(JObject? set) => set?.Count != 1 ? null
        : (string?)set["result"] is { } result ? inputs.Result(result).Answer
        : (int?)set["step"] is { } step ? answers[step]
        : null;

    private Answer Write(ToolFile tool, object?[] locals, Func<Answer> perform)
    {
        var targets = tool.Parameters.Zip(locals, (parameter, local) => parameter.Type == "elements" ? local : null);
        foreach (var elements in targets.OfType<IReadOnlyList<Element>>()) Targets.AddBound(elements);

        var inactive = locals.OfType<FamilySymbol>().Where(symbol => !symbol.IsActive).ToList();
        Answer answer;
        if (tool.OwnsTransactions)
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

    private Answer CallFrom(ToolFile caller, string name, (string Name, object? Value)[] values, int depth)
    {
        if (depth > DeepestCall) throw new InvalidOperationException($"Tools call each other more than {DeepestCall} deep.");
        var tool = tools.Current(name);
        if (tool.Effect > caller.Effect)
            throw new ProblemException(
                Codes.WrongEffect, $"{caller.Name} calls {name}, which does more than it declares.", "Declare the greater effect.");
        try
        {
            return Call(tool, ScriptArguments.ToWire(tool, values), depth);
        }
        catch (ProblemException error) when (error.Problem.Parameter is not null || error.Problem.Diagnostics is not null)
        {
            // The parameter and the lines are the called tool's, and the reader would take them for the caller's.
            throw new ProblemException(error.Problem with { Parameter = null, Choices = null, Diagnostics = null });
        }
    }
}
