using Lintel.Host.Changes;
using Lintel.Host.Model;
using Lintel.Host.Rpc;
using Lintel.Host.Tools;

namespace Lintel.Host.Running;

/// <summary>The three ways to run steps: read, rehearse and apply. Each needs Revit's thread.</summary>
internal sealed class Runs(IRevitWindow window, ToolStore tools, ToolScripts scripts, ResultStore results)
{
    private const int BytesForChanges = 200_000;

    private readonly Recent<Ticket> tickets = new(mostItems: 100, mostWeight: 300_000);

    /// <summary>Safe on any thread.</summary>
    public Ticket FindTicket(string name) => tickets.Find(name)
        ?? throw new ProblemException(Codes.UnknownTicket, "That preview is no longer held.", "Preview the change again.");

    public object Read(OpenDocument open, RunRequest request, CancellationToken cancellation)
    {
        StepRunner runner;
        using (var trial = new Trial(open, "Lintel")) runner = Run(trial, request, results.InputsFor(open.Token, window), cancellation);
        var reply = new { Results = results.Keep(open, runner.Answers) };
        runner.View.Reach(window, open.Document);
        return reply;
    }

    public object Rehearse(OpenDocument open, ChangeRequest request, CancellationToken cancellation)
    {
        RequireWritable(open);
        var (inputs, camera) = (results.InputsFor(open.Token, window), new Camera(open.Document, window));
        StepRunner runner;
        Aftermath aftermath;
        using (new KeptSelection(window, open.Document))
        using (var trial = new Trial(open, request.Label))
        {
            runner = Run(trial, request.Run, inputs, cancellation);
            aftermath = new Aftermath(trial, camera);
        }

        var changes = Differences.Of(aftermath, camera, runner.Targets);
        var tallies = Differences.Tallies(changes);
        var name = changes.Count == 0 ? null : Hashes.NewName();
        var ticket = new Ticket(open.Token, open.Revision, request, inputs, aftermath.Fingerprint(), changes, tallies);
        if (name is not null) tickets.Put(name, ticket, changes.Count);
        return new
        {
            Ticket = name,
            Results = results.Keep(open, runner.Answers, aftermath.Added),
            Tallies = tallies,
            Changes = Page.First(changes, BytesForChanges),
            Total = changes.Count,
            Warnings = aftermath.Warnings(areAddedKept: false),
        };
    }

    public object Apply(OpenDocument open, Ticket ticket, CancellationToken cancellation)
    {
        const string next = "Nothing was changed. Preview the change again.";
        if (ticket.Document != open.Token || ticket.Revision != open.Revision)
            throw new ProblemException(Codes.Stale, "The model has changed since the preview.", next);
        RequireWritable(open);

        object reply;
        StepRunner runner;
        using (new KeptSelection(window, open.Document))
        using (var trial = new Trial(open, ticket.Request.Label))
        {
            runner = Run(trial, ticket.Request.Run, ticket.Inputs, cancellation);
            var aftermath = new Aftermath(trial, new Camera(open.Document, window));
            if (aftermath.Fingerprint() != ticket.Fingerprint)
                throw new ProblemException(Codes.Mismatch, "The change came out differently from its preview.", next);

            // Whatever can still fail does so before the change is kept.
            var kept = results.Keep(open, runner.Answers);
            cancellation.ThrowIfCancellationRequested();
            trial.Keep();
            reply = new { open.Revision, Results = kept, ticket.Tallies, Warnings = aftermath.Warnings(areAddedKept: true) };
        }

        try
        {
            runner.View.Reach(window, open.Document);
        }
        catch (Autodesk.Revit.Exceptions.ApplicationException)
        {
            // The change stands, so a view that cannot zoom must not make it look as if it failed.
        }

        return reply;
    }

    private static void RequireWritable(OpenDocument open)
    {
        if (open.Document.IsReadOnly)
            throw new ProblemException(Codes.ReadOnly, "The model is read-only just now.", "Open it for editing.");
    }

    private StepRunner Run(Trial trial, RunRequest request, RunInputs inputs, CancellationToken cancellation)
    {
        var runner = new StepRunner(tools, scripts, trial, inputs);
        runner.Run(request, cancellation);
        return runner;
    }
}
