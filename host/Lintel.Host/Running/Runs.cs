using System.Diagnostics;
using Lintel.Compiling;
using Lintel.Host.Builds;
using Lintel.Host.Changes;
using Lintel.Host.Files;
using Lintel.Host.Model;
using Lintel.Host.Policy;
using Lintel.Host.Rpc;
using Lintel.Host.Skills;
using Lintel.Host.Skills.Checks;
using Lintel.Host.Tools;
using Lintel.Host.Usage;
using Lintel.Scripting;

namespace Lintel.Host.Running;

/// <summary>
/// The three ways to run steps: read, rehearse and apply. Each needs Revit's thread. The self-test, which runs Lintel's own tools in a
/// scratch project, counts none and has no gate.
/// </summary>
internal sealed class Runs(
    IRevitWindow window,
    ToolStore tools,
    ToolScripts scripts,
    ResultStore results,
    UserFiles user,
    UseCounter? counter = null,
    RunGate? gate = null,
    BuildShelf? builds = null)
{
    private const int BytesForChanges = 200_000;

    /// <summary>A set of sheets takes Revit far longer to export than any script takes to run.</summary>
    private static readonly TimeSpan LimitForExports = TimeSpan.FromHours(1);

    private readonly Recent<Ticket> tickets = new(mostItems: 100, mostWeight: 300_000);

    /// <summary>Safe on any thread.</summary>
    public Ticket FindTicket(string name) => tickets.Find(name)
        ?? throw new ProblemException(Codes.UnknownTicket, "That preview is no longer held.", "Preview the change again.");

    /// <summary>Refuses what the office's rules forbid.</summary>
    public Rules? Admit(RunRequest request) => gate?.Admit(request);

    public object Read(OpenDocument open, RunRequest request, CancellationToken cancellation)
    {
        var rules = Admit(request);
        using var files = new PendingFiles(user);
        var runner = OnTrial(open, new("Lintel", request), Pass.Read, trial =>
        {
            var done = Run(trial, request, results.InputsFor(open.Token, window, user.Held), files, rules, cancellation);
            done.Note([DocumentRules.NoteOnReading(open.Document), .. trial.Dialogs.Reports]);
            return done;
        });
        counter?.Worked(request, Pass.Read, runner.Times);
        var reply = new { Results = results.Keep(open, runner.Answers) };
        files.Keep();
        runner.View.Reach(window, open.Document);
        return reply;
    }

    public Rehearsal Rehearse(OpenDocument open, ChangeRequest request, Rulebook book, CancellationToken cancellation)
    {
        var (document, rules) = (open.Document, Admit(request.Run));
        if (!OnlyExports(request.Run)) DocumentRules.RequireWritable(document);
        using var files = new PendingFiles(user);
        using var unreadable = new Unreadable();
        var (inputs, camera) = (results.InputsFor(open.Token, window, user.Held), new Camera(document, window));
        var old = request.Updates is { } versions ? Standing.Required(document, versions) : null;
        if (old is not null) inputs = Calls.InputsFor(document, old.Request, request.Run, inputs);
        var update = old is null ? null : PlanUpdate(open, request, old, inputs, rules, cancellation);
        request = request with { Updates = null };
        var (runner, aftermath, inspection) = OnTrial(open, request, Pass.Rehearsal, trial => (
            Run(trial, request.Run, inputs, files, rules, cancellation, update?.Begin(trial, tools)),
            new Aftermath(trial, camera, keepsSnapshots: true),
            Inspection.Of(trial, book, cancellation)));

        var exported = files.Planned.SelectMany(file => file.Table?.Rows ?? []).ToList();
        if (exported.SelectMany(row => row.Ids).Select(ElementIds.FromText).Any(aftermath.Added.Contains))
            throw new ProblemException(
                Codes.Refused, "New elements have no ids until they are applied.", "Apply the change, and then export.");

        var changes = Differences.Of(aftermath, camera, runner.Targets);
        var borrowed = Ownership.Borrowed(document, aftermath.Touched.Select(each => each.Id));
        // In case Revit asks the central model for permission only when the group is kept.
        if (Ownership.Obstacle(document, Differences.Edited(changes)) is { } obstacle)
            throw new ProblemException(obstacle.Adding(borrowed));
        runner.Note(borrowed, unreadable.Report, changes.Count == 0 ? null : DocumentRules.NoteOnChanging(document));

        var tallies = Differences.Tallies(changes);
        var (found, breaches) = (inspection.Found, changes.Count == 0 ? [] : inspection.Caused());
        var name = changes.Count + files.Planned.Count == 0 || breaches.Any(breach => breach.Verdict == Verdict.Block) ? null : Hashes.NewName();
        var ticket = new Ticket(new(open), open.Revision, request, inputs, aftermath.Fingerprint, changes, tallies, found, files.Planned);
        if (name is not null)
            tickets.Put(name, ticket with { Update = update }, changes.Count + exported.Count);
        counter?.Worked(request.Run, Pass.Rehearsal, runner.Times);
        return new Rehearsal(
            name,
            results.Keep(open, runner.Answers, aftermath.Added),
            tallies,
            Page.First(changes, BytesForChanges),
            changes.Count,
            aftermath.Warnings(areAddedKept: false),
            breaches,
            [.. files.Planned.Select(file => file.Listed())])
        {
            Confirmation = name is not null && gate?.GroundsFor(ticket, rules!) is { Count: > 0 } grounds ? grounds : null,
            Update = update?.Report,
        };
    }

    public object Apply(OpenDocument open, Ticket ticket, Rulebook book, CancellationToken cancellation)
    {
        const string next = "Nothing was changed. Preview the change again.";
        if (!ticket.Document.TryGetTarget(out var previewed) || previewed != open) throw Elsewhere(previewed, open);
        if (ticket.Revision != open.Revision) throw new ProblemException(Codes.Stale, "The model has changed since the preview.", next);
        var changesModel = ticket.Changes.Count > 0;
        if (changesModel) DocumentRules.RequireWritable(open.Document);
        var (rules, confirmed) = gate?.AdmitApply(open.Document.Title, ticket, cancellation) ?? default;
        var run = ticket.Files.Count > 0 ? ticket.Request.Run with { Limit = LimitForExports } : ticket.Request.Run;
        using var files = new PendingFiles(user, ticket.Files);

        Inspection? unseen = null;
        var (view, reply) = OnTrial<(PendingView?, object?)>(open, ticket.Request, Pass.Apply, trial =>
        {
            var asked = builds is not null && (ticket.Update is not null || Remembering.MayBuild(run, tools))
                ? Calls.Stored(open.Document, run, ticket.Inputs, tools)
                : null;
            var builder = asked is null ? null : ticket.Update?.Begin(trial, tools) ?? new Builder(trial, tools);
            var runner = Run(trial, run, ticket.Inputs, files, rules, cancellation, builder);
            var aftermath = new Aftermath(trial, new Camera(open.Document, window), keepsSnapshots: false);
            if (changesModel && aftermath.Fingerprint != ticket.Fingerprint)
                throw new ProblemException(Codes.Mismatch, "The change came out differently from its preview.", next);

            // The model is as it was, but a rule may have been written since.
            var inspection = Inspection.Of(trial, book, cancellation);
            if (changesModel && !inspection.Found.IsSubsetOf(ticket.Findings))
            {
                unseen = inspection;
                return default;
            }

            // Whatever can still fail does so before the change is kept.
            var kept = results.Keep(open, runner.Answers);
            var built = builder is null ? null : Remembering.Of(open.Document, ticket.Request.Label, asked!, builder, ticket.Update);
            cancellation.ThrowIfCancellationRequested();
            var (written, warnings) = (files.Keep(), aftermath.Warnings(areAddedKept: true));
            // A record of what never came to stand is harmless, but an update with no record would be doubled by the next.
            var build = changesModel && built is not null && builds!.Keep(built) ? built.Id : null;
            if (changesModel && built is not null && build is null && ticket.Update is not null)
                throw new ProblemException(Codes.FileError, "The update could not be written to the data folder.", next);
            if (changesModel) trial.Keep();
            counter?.Worked(run, Pass.Apply, runner.Times);
            var applied = new { open.Revision, Results = kept, ticket.Tallies, Warnings = warnings, Files = written, confirmed, build };
            return (runner.View, applied);
        });

        if (view is null || reply is null)
        {
            throw unseen!.Caused().FirstOrDefault(breach => breach.Verdict == Verdict.Block) is { } block
                ? new ProblemException(Codes.Blocked, block.Summary.English, next)
                : new ProblemException(Codes.Stale, "The skills have changed since the preview.", next);
        }

        try
        {
            view.Reach(window, open.Document);
        }
        catch (Autodesk.Revit.Exceptions.ApplicationException)
        {
            // The change stands, so a view that cannot zoom must not make it look as if it failed.
        }

        return reply;
    }

    private static ProblemException Elsewhere(OpenDocument? previewed, OpenDocument active) => previewed is { Document.IsValidObject: true }
        ? new(
            Codes.WrongDocument,
            $"The preview was of \"{previewed.Document.Title}\", and \"{active.Document.Title}\" is the one open now.",
            "Nothing was changed. Switch back and apply it, or ask again for this model.")
        : new(Codes.Stale, "The model that was previewed has been closed.", "Nothing was changed. Ask again for this model.");

    private bool OnlyExports(RunRequest run) =>
        run.Steps.Select(step => tools.Find(step.Tool, step.Hash).Effect).ToList() is var effects
        && effects.Contains(Effect.File) && !effects.Contains(Effect.Write);

    /// <summary>Does the work in a trial. If it fails, says what only shows once the trial has been taken back.</summary>
    private T OnTrial<T>(OpenDocument open, ChangeRequest request, Pass pass, Func<Trial, T> work)
    {
        using var selection = new KeptSelection(window, open.Document);
        var (trial, clock) = (new Trial(open, request.Label), Stopwatch.StartNew());
        try
        {
            using (trial) return work(trial);
        }
        catch (ProblemException error)
        {
            var cause = Ownership.Obstacle(open.Document, trial.Refused) is { } obstacle
                ? obstacle with { Step = error.Problem.Step }
                : error.Problem;
            counter?.Stopped(request.Run, pass, cause, clock.Elapsed);
            throw new ProblemException(cause.Adding([.. trial.Dialogs.Reports, Ownership.Borrowed(open.Document, trial.Touched)]));
        }
        catch (CompileException error)
        {
            counter?.Stopped(request.Run, pass, Problem.Of(error), TimeSpan.Zero);
            throw;
        }
    }

    /// <summary>Each of its trials is taken back.</summary>
    private Update PlanUpdate(
        OpenDocument open, ChangeRequest request, Build old, RunInputs inputs, Rules? rules, CancellationToken cancellation)
    {
        using var files = new PendingFiles(user);
        var probe = OnTrial(open, request, Pass.Rehearsal, trial =>
        {
            var watching = new Probe(trial, tools, old);
            new StepRunner(tools, scripts, trial, inputs, files, rules) { Builder = watching }.Run(request.Run, cancellation);
            return watching;
        });
        var update = Update.Plan(open.Document, old, probe, going => OnTrial(open, request, Pass.Rehearsal, trial =>
        {
            cancellation.ThrowIfCancellationRequested();
            Demolition.Clear(trial, going, sparesTypesInUse: true);
            return trial.Touched.Where(id => open.Document.GetElement(id) is null).OrderBy(id => id.ToNumber()).ToList();
        }));
        // An office that forbids deleting has not allowed it by another name.
        if (update.Report.Removed > 0) Rules.Require(rules?.RefusalOf(tools.Shipped("delete_elements")));
        return update;
    }

    private StepRunner Run(
        Trial trial,
        RunRequest request,
        RunInputs inputs,
        PendingFiles files,
        Rules? rules,
        CancellationToken cancellation,
        Builder? builder = null)
    {
        var runner = new StepRunner(tools, scripts, trial, inputs, files, rules) { Builder = builder };
        runner.Run(request, cancellation);
        builder?.Finish(runner.Targets);
        rules?.RequireOutcome(trial.Touched.Count > 0, files.Planned.Count > 0, trial.Warnings);
        return runner;
    }
}
