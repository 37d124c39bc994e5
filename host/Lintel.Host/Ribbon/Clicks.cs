using System.Diagnostics;
using Lintel.Host.Changes;
using Lintel.Host.Data;
using Lintel.Host.Journaling;
using Lintel.Host.Model;
using Lintel.Host.Rpc;
using Lintel.Host.Running;
using Lintel.Host.Skills;
using Lintel.Host.Skills.Checks;
using Lintel.Host.Tools;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Ribbon;

/// <summary>
/// Runs a pinned tool with no page. A change is rehearsed and applied as the pane's is; the pin stands in for the user's approval,
/// except of a deletion, a warning or what a skill's check finds.
/// </summary>
internal sealed class Clicks(
    OpenDocuments documents, IRevitWindow window, ToolStore tools, Runs runs, SkillShelf skills, Journal journal, Action<string> log)
{
    private static readonly TimeSpan Limit = TimeSpan.FromSeconds(60);

    /// <summary>Needs Revit's thread, and never throws.</summary>
    public Clicked Run(Pin pin, string key, ClickWords words, CancellationToken cancellation)
    {
        var title = pin.Title.In(words.Language);
        var run = new RunRequest([new Step(pin.Tool, pin.Hash, [])], Limit) { Caller = Caller.Ribbon };
        var change = new ChangeRequest(string.IsNullOrWhiteSpace(title) ? pin.Tool : title, run);
        var clock = Stopwatch.StartNew();
        Scene? scene = null;
        ToolFile? tool = null;
        Clicked clicked;
        try
        {
            tool = tools.Find(pin.Tool, pin.Hash);
            var open = documents.Active ?? throw OpenDocuments.NoDocument();
            scene = new Scene(open);
            runs.Admit(run);
            if (!pin.IsOneClick) return new Clicked(Clicked.NeedsValues, title, words.NeedsValues);
            if (tool.Parameters.Any(FixedValues.IsTheSelection) && window.Selection.Count == 0)
                return new Clicked(Clicked.Nothing, title, words.NothingSelected);
            clicked = tool.Effect == Effect.Write
                ? Change(open, scene, change, words, cancellation)
                : Read(open, change, tool, words, cancellation);
        }
        catch (Exception error)
        {
            var problem = Problem.Of(error);
            if (problem.Code == Codes.Internal) log($"A click on {pin.Tool} failed: {error}");
            clicked = Stopped(problem, tool, title, words) with { Problem = problem };
        }

        return scene is null ? clicked : clicked with { Journalled = journal.AddClick(key, scene, change, clicked, clock.Elapsed) };
    }

    private static Problem Blocked(Breach block) =>
        new(Codes.Blocked, block.Summary.English, "Change the values, or ask who keeps the rule.");

    private static Clicked Stopped(Problem problem, ToolFile? tool, string title, ClickWords words)
    {
        if (problem.StandIn is not null) return new Clicked(Clicked.NeedsValues, title, words.NameDoesNotFit(problem));
        if (tool?.Parameters.FirstOrDefault(each => each.Name == problem.Parameter) is not { } parameter)
            return new Clicked(Clicked.Failed, title, words.Failed(problem));
        if (problem.Code is Codes.UnknownName or Codes.AmbiguousName)
            return new Clicked(Clicked.NeedsValues, title, words.NameDoesNotFit(problem));
        var isSelectionWrong = problem.Code == Codes.InvalidArgument && FixedValues.IsTheSelection(parameter);
        return new Clicked(Clicked.Failed, title, isSelectionWrong ? words.WrongSelection(problem) : words.Failed(problem));
    }

    private Clicked Read(OpenDocument open, ChangeRequest request, ToolFile tool, ClickWords words, CancellationToken cancellation)
    {
        var results = Wire.AsSent(runs.Read(open, request.Run, cancellation))["results"]!;
        var (result, selected) = (results[0]!, window.Selection.Count);
        // A bare number says nothing of what a selecting tool counted.
        var message = tool.Effect == Effect.Ui && result["figure"] is JValue { Value: double figure } && figure == selected
            ? words.Selected(selected, result)
            : words.Answered(result, LengthUnits.Of(open.Document));
        return new Clicked(Clicked.Answered, request.Label, message) { Results = results };
    }

    private Clicked Change(OpenDocument open, Scene scene, ChangeRequest change, ClickWords words, CancellationToken cancellation)
    {
        var book = skills.ReadQuickly();
        var rehearsed = runs.Rehearse(open, change, book, cancellation);
        if (rehearsed.Checks.Where(breach => breach.Verdict == Verdict.Block).ToList() is { Count: > 0 } blocks)
            return new Clicked(Clicked.Failed, change.Label, words.Blocked(blocks)) { Problem = Blocked(blocks[0]) };

        var rehearsal = Wire.AsSent(rehearsed);
        if (rehearsed.Ticket is not { } name)
            return new Clicked(Clicked.Nothing, change.Label, words.Unchanged(rehearsal["results"]![0]!));

        var ticket = runs.FindTicket(name);
        var deleted = ticket.Tallies.Where(tally => tally.Kind == ChangeKind.Deleted).ToList();
        var warnings = rehearsal["warnings"]!.Select(warning => (string)warning["message"]!).ToList();
        if (deleted.Count > 0 || warnings.Count > 0 || rehearsed.Checks.Count > 0)
        {
            var message = words.NeedsApproval(deleted, warnings, rehearsed.Checks);
            return new Clicked(Clicked.NeedsApproval, change.Label, message) { Tallies = ticket.Tallies };
        }

        var results = Wire.AsSent(scene.Apply(ticket, () => runs.Apply(open, ticket, book, cancellation)))["results"]!;
        return new Clicked(Clicked.Applied, change.Label, words.Applied(ticket.Tallies, results[0]!))
        {
            Revision = open.Revision,
            Tallies = ticket.Tallies,
            Results = results,
        };
    }
}
