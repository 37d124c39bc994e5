using Lintel.Host.Builds;
using Lintel.Host.Changes;
using Lintel.Host.Data;
using Lintel.Host.Files;
using Lintel.Host.Journaling;
using Lintel.Host.Model;
using Lintel.Host.Policy;
using Lintel.Host.Rpc;
using Lintel.Host.Running;
using Lintel.Host.Skills;
using Lintel.Host.Tools;
using Lintel.Host.Usage;

namespace Lintel.Host.Methods;

/// <summary><c>run.*</c>, <c>results.*</c>, <c>change.*</c> and <c>view.*</c>.</summary>
internal sealed class RunMethods
{
    private const int LongestReason = 500;

    private readonly ResultStore results = new();
    private readonly ActiveModel model;
    private readonly IRevitWindow window;
    private readonly ToolStore tools;
    private readonly ToolScripts scripts;
    private readonly Journal journal;
    private readonly SkillShelf skills;
    private readonly UseCounter counter;
    private readonly RunGate gate;
    private readonly BuildShelf builds;
    private readonly Runs runs;

    public RunMethods(
        ActiveModel model,
        IRevitWindow window,
        ToolStore tools,
        ToolScripts scripts,
        Journal journal,
        SkillShelf skills,
        UserFiles files,
        UsageBook usage,
        RunGate gate,
        BuildShelf builds)
    {
        (this.model, this.window, this.tools, this.scripts, this.journal, this.skills) = (model, window, tools, scripts, journal, skills);
        (this.gate, this.builds) = (gate, builds);
        counter = new UseCounter(usage, tools);
        usage.Judged += counter.ForgetPreview;
        runs = new Runs(window, tools, scripts, results, files, counter, gate, builds);
    }

    /// <summary>The ribbon shares them, so that a page can go on from a click's results.</summary>
    public Runs Runs => runs;

    public ResultStore Results => results;

    public void AddTo(RpcServer server, RequestKeys keys)
    {
        AddKeyed("run.read", Read);
        AddKeyed("change.rehearse", Rehearse);
        AddKeyed("change.apply", Apply);
        AddKeyed("change.undo", Undo);
        AddKeyed("view.pick", Pick);
        server.AddImmediate("run.cancel", request => new { Found = keys.Cancel(RequestKeys.KeyOf(request)) });
        server.AddImmediate("results.page", request => results.Find(request["result"].Text()).Rows(Page.OffsetOf(request)));
        server.AddImmediate("change.page", request => Page.Of(runs.FindTicket(request["ticket"].Text()).Changes, Page.OffsetOf(request)));

        void AddKeyed(string method, Func<Input, CancellationToken, Task<object>> run) =>
            server.Add(method, request => keys.Once(method, request, cancellation => run(request, cancellation)));
    }

    private async Task<object> Read(Input request, CancellationToken cancellation)
    {
        var run = RunRequest.In(request) with { IsAside = request["isAside"].Optional?.YesNo() ?? false };
        await Prepare(run, Effect.Ui, cancellation);
        return await model.Run(request, open => runs.Read(open, run, cancellation), cancellation);
    }

    private async Task<object> Rehearse(Input request, CancellationToken cancellation)
    {
        var change = new ChangeRequest(request["label"].Text(200), RunRequest.In(request));
        if (string.IsNullOrWhiteSpace(change.Label)) throw request["label"].MustBe("a name for the undo step");
        await Prepare(change.Run, Effect.File, cancellation);
        if (request["update"].Optional is { } build)
            change = change with { Updates = await Task.Run(() => builds.Versions(BuildShelf.IdIn(build)).ToList(), cancellation) };
        var book = await skills.Read();
        return await Journalled(request, change, null, open => runs.Rehearse(open, change, book, cancellation), cancellation);
    }

    private async Task<object> Apply(Input request, CancellationToken cancellation)
    {
        var why = request["why"].Optional is { } given && !string.IsNullOrWhiteSpace(given.Text())
            ? given.Text(LongestReason).Trim()
            : null;
        // What counts is the door that the change comes in by, wherever it was previewed.
        var ticket = runs.FindTicket(request["ticket"].Text()).AppliedBy(request.Caller, why);
        var book = await skills.Read();
        return await Journalled(request, ticket.Request, ticket, open => runs.Apply(open, ticket, book, cancellation), cancellation);
    }

    private async Task<object> Undo(Input request, CancellationToken cancellation)
    {
        var revision = request["revision"].Whole(int.MinValue);
        await await model.Run(
            request,
            open =>
            {
                if (!open.CanUndo(revision))
                    throw new ProblemException(
                        Codes.Stale, "That change is no longer the last thing done to the model.", "Use the model's own Undo.");
                gate.AdmitUndo(open.Document.Title, request.Caller, cancellation);
                return journal.Undo(open.UndoList, RequestKeys.KeyOf(request), request.Caller, window.Undo);
            },
            cancellation);
        return RpcServer.Nothing;
    }

    private async Task<object> Pick(Input request, CancellationToken cancellation)
    {
        var kind = request["kind"].OneOf("point", "elements") == "point" ? PickKind.Point : PickKind.Elements;
        return await await model.Run(request, _ => window.Pick(kind, cancellation), cancellation) ?? throw new OperationCanceledException();
    }

    /// <summary>Finds and compiles every step's tool before Revit's thread is asked for.</summary>
    private async Task Prepare(RunRequest run, Effect most, CancellationToken cancellation)
    {
        gate.Admit(run);
        for (var step = 0; step < run.Steps.Count; step++)
        {
            try
            {
                var tool = tools.Find(run.Steps[step].Tool, run.Steps[step].Hash);
                if (tool.Effect == Effect.File && most < Effect.File)
                    throw new ProblemException(Codes.WrongEffect, $"{tool.Name} writes files.", "Rehearse it, then apply it.");
                if (tool.Effect > most)
                    throw new ProblemException(Codes.WrongEffect, $"{tool.Name} changes the model.", "Rehearse it, then apply it.");
                await scripts.Prepare(tool, cancellation);
            }
            catch (Exception error) when (Problem.Of(error) is { Code: not Codes.Internal } problem)
            {
                if (problem.Code == Codes.CompileError) counter.Stopped(run, Pass.Read, problem with { Step = step }, TimeSpan.Zero);
                throw new ProblemException(problem with { Step = step });
            }
        }
    }

    /// <summary>Notes each apply, and each rehearsal that broke. One that only lacked a value is no event.</summary>
    private async Task<object> Journalled(
        Input request, ChangeRequest change, Ticket? applied, Func<OpenDocument, object> run, CancellationToken cancellation)
    {
        Scene? scene = null;
        try
        {
            var reply = await model.Run(request, Seen, cancellation);
            if (applied is null || await journal.Add(RequestKeys.KeyOf(request), scene!, change, applied.Tallies, null) is not { } cause)
                return reply;
            var marked = Wire.AsSent(reply);
            marked["unrecorded"] = Problem.Clip(cause);
            return marked;
        }
        catch (Exception error) when (scene is not null)
        {
            var problem = Problem.Of(error);
            if (applied is not null || problem.Code is Codes.ScriptFailed or Codes.RevitFailure or Codes.Timeout)
                await journal.Add(RequestKeys.KeyOf(request), scene, change, [], problem);
            throw;
        }

        object Seen(OpenDocument open)
        {
            scene = new Scene(open);
            return applied is null ? run(open) : scene.Apply(applied, () => run(open));
        }
    }
}
