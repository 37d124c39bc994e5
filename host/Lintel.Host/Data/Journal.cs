using System.Text.RegularExpressions;
using Lintel.Host.Changes;
using Lintel.Host.Journaling;
using Lintel.Host.Llm;
using Lintel.Host.Model;
using Lintel.Host.Ribbon;
using Lintel.Host.Rpc;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Data;

/// <summary>Writes the host's facts and the pages' evidence. docs/history.md has the format.</summary>
internal sealed class Journal
{
    private const int LongestLabel = 200;

    private static readonly Regex TicketPattern = new(@"^[0-9a-f]{32}\z");

    /// <summary>Revit's own Undo and Redo.</summary>
    private static readonly Caller Revit = new("revit");

    // Apart from other disk work, so that an apply never waits for it.
    private readonly TaskFactory writing = new(new ConcurrentExclusiveSchedulerPair().ExclusiveScheduler);
    private readonly Testimonies testimonies = new();
    private readonly Witness witness = new();
    private readonly Secrets secrets = new();
    private readonly Visits visits = new();
    private readonly Recent<string> failureOfKey = new(mostItems: 10_000, mostWeight: 10_000);
    private readonly JournalWriter writer;
    private readonly JournalMethods methods;
    private readonly LlmFile llm;
    private readonly Func<DocumentInfo?> active;
    private readonly Action<string> log;

    public Journal(DataFolder data, Func<DocumentInfo?> active, Action<string> log)
    {
        var folder = Path.Combine(data.Root, DataFolder.Journal);
        (writer, llm, this.active, this.log) = (new(folder, new Retention(), log), new(data), active, log);
        methods = new(folder, active, () => writing.StartNew(() => { }), line => Append(line, new { }), log);
    }

    public void AddTo(RpcServer server)
    {
        witness.AddTo(server);
        methods.AddTo(server);
        server.Observe(Observe);
        server.AddImmediate("journal.recall", testimonies.Recall);
        server.Add("journal.record", async request =>
        {
            var (line, evidence) = testimonies.Take(request);
            await Append(line.From(request.Caller), evidence);
            return RpcServer.Nothing;
        });
    }

    /// <summary>From now on no line holds it.</summary>
    public void Hide(string secret) => secrets.Add(secret);

    /// <summary>Notes an apply, or a change that broke. Never throws: the change stands whether or not it could be noted.</summary>
    /// <returns>Why it is not on disk, or null if it is.</returns>
    public Task<string?> Add(string key, Scene scene, ChangeRequest request, IReadOnlyList<Tally> tallies, Problem? failure)
    {
        if (failure is not null) failureOfKey.Put(key, failure.Message, 1);
        var fact = FactOf(scene, request, failure is null ? Outcomes.Applied : Outcomes.Of(failure), failure);
        return Add(key, scene, request, fact with { Tallies = tallies }, null);
    }

    /// <summary>Notes a click on the ribbon. One that goes on in the pane is noted as that run. Never throws.</summary>
    public Task<string?> AddClick(string key, Scene scene, ChangeRequest request, Clicked clicked, TimeSpan taken)
    {
        if (clicked.NeedsPane) return Task.FromResult<string?>(null);
        var outcome = clicked.Outcome switch
        {
            Clicked.Applied => Outcomes.Applied,
            Clicked.Answered => Outcomes.Answered,
            Clicked.Nothing => Outcomes.Unchanged,
            _ => Outcomes.Of(clicked.Problem),
        };
        var fact = FactOf(scene, request, outcome, clicked.Problem) with { Tallies = clicked.Tallies };
        return Add(key, scene, request, fact, (Problem.Clip(clicked.Message), taken));
    }

    /// <summary>Has Revit take back Lintel's last change, and notes who asked. Call it on Revit's thread.</summary>
    public Task Undo(UndoList list, string key, Caller caller, Action undo)
    {
        if (list.Last is not { IsLintels: true, IsUndone: false } step)
        {
            undo();
            return Task.CompletedTask;
        }

        // Revit may report the undo at once or after the reply, and it must not be noted twice.
        step.IsUndone = true;
        try
        {
            undo();
        }
        catch
        {
            step.IsUndone = false;
            throw;
        }

        return NoteTurn(step, key, caller);
    }

    /// <summary>Notes what Revit's own Undo or Redo did to a change of Lintel's. Call it on Revit's thread.</summary>
    public void NoteTurned(UndoStep step, bool isUndone)
    {
        if (step.IsUndone == isUndone) return;
        step.IsUndone = isUndone;
        _ = NoteTurn(step, "", Revit);
    }

    /// <summary>A model that had no file is the same model once it has one. Of any other, the user is asked.</summary>
    public void NoteSavedAs(ModelIdentity before, ModelIdentity now)
    {
        var time = Line.Now();
        var origin = new Origin(before.Id, before.Place, time, before.Place is null ? true : null);
        var line = new Line(Line.OfModel, Hashes.NewName(), time, now.Title, before.Title, Outcomes.SavedAs);
        _ = Note(line with { Model = now.Id, Origin = origin }, new { });
    }

    private static Line FactOf(Scene scene, ChangeRequest request, string outcome, Problem? failure) =>
        new Line(Line.Host, Hashes.NewName(), Line.Now(), scene.Model.Title, request.Label, outcome)
        {
            Model = scene.Model.Id,
            Why = request.Why,
            Error = failure?.Message,
            IsRolledBack = failure?.Code is Codes.ScriptFailed or Codes.RevitFailure or Codes.Timeout or Codes.Mismatch ? true : null,
            Words = string.Join(" ", request.Run.Steps.Select(step => step.Tool).Distinct()),
        }.From(request.Run.Caller);

    private Task<string?> Add(string key, Scene scene, ChangeRequest request, Line fact, (string Report, TimeSpan Taken)? click)
    {
        var occasion = click is null ? witness.OccasionOf(key) : null;
        var isRehearsal = occasion?.IsRehearsal == true;
        fact = fact with { Id = occasion?.Ticket ?? fact.Id };
        if (isRehearsal && !request.Run.Caller.IsMcp) testimonies.Offer(fact);
        var approval = new Approval(click is null ? "preview" : "pinned", Environment.UserName)
        {
            IsConfirmed = scene.IsConfirmed ? true : null,
        };
        var detail = new FactDetail(key, FactDetail.Bounded(request.Run.Steps))
        {
            Approval = isRehearsal || fact.Outcome == Outcomes.Refused ? null : approval,
            Report = click?.Report,
            Build = scene.Build,
            Ms = (long?)click?.Taken.TotalMilliseconds ?? occasion?.Clock.ElapsedMilliseconds,
        };
        var noted = Note(fact, detail, scene.Changed);
        scene.Step?.Fact.TrySetResult(fact);
        return noted;
    }

    private async Task NoteTurn(UndoStep step, string key, Caller caller)
    {
        var (outcome, time) = (step.IsUndone ? Outcomes.Undone : Outcomes.Redone, Line.Now());
        var applied = await step.Fact.Task.ConfigureAwait(false);
        var turn = applied.From(caller) with { Time = time, Outcome = outcome, Tallies = null, Why = null };
        await Note(turn, new FactDetail(key, [])).ConfigureAwait(false);
    }

    /// <summary>Notes an MCP client's reads and failures, and what the office's rules refuse anyone, unless it has been noted.</summary>
    private Task Observe(string method, Input request, Problem? problem)
    {
        // Whoever has not been let in must not be able to write here.
        if (request.Caller is { IsMcp: true, Client: null }) return Task.CompletedTask;
        var outcome = problem is null ? Outcomes.Answered : Outcomes.Of(problem);
        var isAside = request["isAside"].Token is JValue { Value: true };
        var isWorthNoting = problem is null
            ? request.Caller.IsMcp && !isAside && method is "run.read" or "change.rehearse"
            : request.Caller.IsMcp || (outcome == Outcomes.Refused && !isAside && method.Split('.')[0] is "run" or "change");
        var key = Short(request["key"].Token) ?? "";
        if (!isWorthNoting || (problem is not null && failureOfKey.Find(key) == problem.Message)) return Task.CompletedTask;

        var steps = (request["steps"].Token as JArray ?? []).OfType<JObject>().Take(10);
        var tools = string.Join(", ", steps.Select(step => Short(step["tool"])).OfType<string>().Distinct());
        var label = (problem is null ? null : Short(request["label"].Token)) ?? (tools.Length > 0 ? tools : method);
        var id = Short(request["ticket"].Token) is { } ticket && method == "change.apply" && TicketPattern.IsMatch(ticket)
            ? ticket
            : Hashes.NewName();
        var open = active();
        var line = new Line(Line.Host, id, Line.Now(), open?.Title ?? "", label, outcome)
        {
            Model = open?.Model,
            Method = method,
            Words = tools,
            Error = problem?.Message,
        }.From(request.Caller);
        if (visits.Thin(line, DateTime.UtcNow) is not { } fact) return Task.CompletedTask;
        if (method == "change.rehearse" && !request.Caller.IsMcp) testimonies.Offer(fact);
        return Note(fact, new FactDetail(key, []));

        static string? Short(JToken? token) => token is JValue { Value: string { Length: > 0 and <= LongestLabel } text } ? text : null;
    }

    private async Task<string?> Note(Line fact, object detail, ChangedElements? changed = null)
    {
        try
        {
            await writing.StartNew(() => writer.AppendFact(TextOf(fact, detail, changed))).ConfigureAwait(false);
            return null;
        }
        catch (Exception error)
        {
            log($"The journal could not be written: {error.Message}");
            return error.Message;
        }
    }

    private Task Append(Line head, object detail) => writing.StartNew(() => writer.Append(TextOf(head, detail, null)));

    /// <summary>The LLM's keys are read for each line, since another Revit may have changed them.</summary>
    private string TextOf(Line head, object detail, ChangedElements? changed)
    {
        var setup = IfReadable(llm.Read);
        foreach (var key in new[] { setup?.Main.Key, setup?.Fallback?.Server?.Key }.OfType<StoredKey>()) Hide(IfReadable(key.Open) ?? "");
        return head.With(detail, secrets, changed);
    }

    private static T? IfReadable<T>(Func<T?> read)
        where T : class
    {
        try
        {
            return read();
        }
        catch (Exception error) when (error is ProblemException or IOException or UnauthorizedAccessException)
        {
            // A key that cannot be read is not in use, and Settings says what is wrong with it.
            return null;
        }
    }
}
