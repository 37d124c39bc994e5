using Lintel.Host.Changes;
using Lintel.Host.Rpc;
using Lintel.Host.Running;
using Lintel.Host.Tools;

namespace Lintel.Host.Policy;

/// <summary>What every read, preview, apply and undo must pass, through whichever door it came.</summary>
/// <param name="policy">The rules.</param>
/// <param name="tools">Where a step's tool is found.</param>
/// <param name="confirmer">With none, what needs a confirmation is refused.</param>
internal sealed class RunGate(OfficePolicy policy, ToolStore tools, IConfirmer? confirmer)
{
    private static readonly string[] WholeModels = [".ifc", ".nwc"];

    /// <returns>The rules, which the run goes on to ask about each tool that a script calls.</returns>
    public Rules Admit(RunRequest run)
    {
        var rules = RulesFor(run.Caller);
        foreach (var (step, at) in run.Steps.Select((step, at) => (step, at)))
        {
            try
            {
                Rules.Require(rules.RefusalOf(tools.Find(step.Tool, step.Hash)));
            }
            catch (Exception error) when (Problem.Of(error) is { Code: not Codes.Internal } problem)
            {
                throw new ProblemException(problem with { Step = at });
            }
        }

        return rules;
    }

    public IReadOnlyList<Ground> GroundsFor(Ticket ticket, Rules rules)
    {
        var (confirm, grounds) = (rules.Confirm, new List<Ground>());
        var deleted = ticket.Tallies.Where(tally => tally.Kind == ChangeKind.Deleted).Sum(tally => tally.Count);
        if (confirm.DeletingOver is { } most && deleted > most) grounds.Add(Ground.Deletion(most));
        if (confirm.ModelExports && MayExportModel(ticket, rules)) grounds.Add(Ground.ModelExport);
        if (confirm.McpWrites && ticket.Request.Run.Caller.IsMcp) grounds.Add(Ground.Mcp);
        return grounds;
    }

    /// <summary>Needs Revit's thread, outside any trial: inside one, the dialog would be cancelled like any other.</summary>
    public (Rules Rules, bool IsConfirmed) AdmitApply(string model, Ticket ticket, CancellationToken cancellation)
    {
        var rules = Judge();
        if (GroundsFor(ticket, rules) is not { Count: > 0 } grounds) return (rules, false);
        Ask(Question.OfApply(model, ticket, grounds), cancellation);
        // The dialog may have stood open for hours.
        return (Judge(), true);

        Rules Judge()
        {
            var now = Admit(ticket.Request.Run);
            now.RequireOutcome(ticket.Changes.Count > 0, ticket.Files.Count > 0, []);
            return now;
        }
    }

    public void AdmitUndo(string model, Caller caller, CancellationToken cancellation)
    {
        if (!Judge().Confirm.McpWrites || !caller.IsMcp) return;
        Ask(Question.OfUndo(model, caller), cancellation);
        Judge();

        Rules Judge()
        {
            var now = RulesFor(caller);
            now.RequireOutcome(changesModel: true, writesFiles: false, []);
            return now;
        }
    }

    private Rules RulesFor(Caller caller)
    {
        var rules = policy.Now();
        Rules.Require(caller.IsMcp ? rules.McpRefusal : rules.Fault);
        return rules;
    }

    /// <summary>The host cannot tell what a script of anyone else's puts in a file, unless it is a table.</summary>
    private bool MayExportModel(Ticket ticket, Rules rules) =>
        ticket.Files.Any(file => WholeModels.Contains(Path.GetExtension(file.Target)))
        || (ticket.Files.Any(file => file.Table is null)
            && ticket.Request.Run.Steps.Any(step => rules.HoldsOwnCode(tools.Find(step.Tool, step.Hash))));

    private void Ask(Question question, CancellationToken cancellation)
    {
        var isConfirmed = confirmer?.Ask(question, cancellation) ?? false;
        cancellation.ThrowIfCancellationRequested();
        if (!isConfirmed)
            throw new ProblemException(
                Codes.NotConfirmed, "Office rules ask for a confirmation, and it was not given.", "Nothing was changed.");
    }
}
