using Lintel.Host.Data;
using Lintel.Host.Rpc;

namespace Lintel.Host.Pipe;

/// <param name="IsOn">This host listens.</param>
/// <param name="Forbidden">Why the office's policy does not let it.</param>
/// <param name="Fault">Why it does not listen, though the user has switched it on.</param>
/// <param name="ShowsCard">The user wants the activity card.</param>
/// <param name="Clients">Those that are connected.</param>
/// <param name="Activity">Null until a client has run something.</param>
internal sealed record McpStatus(
    bool IsOn, Problem? Forbidden, Problem? Fault, bool ShowsCard, IReadOnlyList<PipeClient> Clients, ClientActivity? Activity);

/// <summary>Whether this host listens for MCP clients, and <c>mcp.*</c>. Safe on any thread, and it never needs Revit's.</summary>
internal sealed class McpSwitch : IDisposable
{
    private readonly object turn = new();
    private readonly object announcing = new();
    private readonly RpcServer server;
    private readonly RunningFile running;
    private readonly SwitchFile file;
    private readonly ActivityBook activity;
    private readonly ClientWork work;
    private readonly PipeLimits limits;
    private readonly Action<string> log;
    private volatile McpChoices choices = new();
    private volatile PipeServer? pipe;
    private volatile Problem? forbidden;
    private volatile Problem? fault;
    private bool isStarted;
    private string announced;

    public McpSwitch(HostOptions options, RunningFile running, RpcServer server, RequestKeys keys, Func<string, Input, ToolTitle?> toolOf)
    {
        (this.running, this.server, limits, log) = (running, server, options.PipeLimits, options.Log);
        file = new SwitchFile(options.DataFolder, log);
        activity = new ActivityBook(Announce);
        work = new ClientWork(keys, activity, toolOf);
        announced = Wire.Write(Status);
    }

    /// <summary>Raised on any thread, the newest last. Handlers must not block.</summary>
    public event Action<McpStatus>? Changed;

    public McpStatus Status => pipe is { } open
        ? new(IsOn: true, null, null, choices.ShowsCard, open.Clients, activity.Latest)
        : new(IsOn: false, forbidden, fault, choices.ShowsCard, [], activity.Latest);

    public void AddMethods(DataFolder data)
    {
        server.AddImmediate("mcp.status", _ => Status);
        server.Add("mcp.switch", request => data.InTurn(() => Switch(request["isOn"].YesNo())));
        server.Add("mcp.card", request => data.InTurn(() => ShowCard(request["isShown"].YesNo())));
    }

    /// <summary>Listens if the user left it on. Call it once every method has been added.</summary>
    public void Start() => Settle(() =>
    {
        (choices, isStarted) = (file.Read(), true);
        try
        {
            if (pipe is null) running.Tidy();
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            log($"What an earlier host left could not be removed: {error.Message}");
        }
    });

    /// <summary>For the office's policy: the reason, or null to allow MCP again. The user's own choice is kept.</summary>
    public void Forbid(Problem? why) => Settle(() => forbidden = why);

    /// <exception cref="ProblemException">It is forbidden, or the host cannot listen.</exception>
    public McpStatus Switch(bool isOn)
    {
        if (isOn && forbidden is { } why) throw new ProblemException(why);
        // Off must hold even if the disk is full, and on only if it can be remembered.
        if (!isOn) Settle(() => choices = choices with { IsOn = false });
        Settle(() =>
        {
            file.Change(stored => stored with { IsOn = isOn });
            choices = choices with { IsOn = isOn };
        });
        return fault is { } problem ? throw new ProblemException(problem) : Status;
    }

    public McpStatus ShowCard(bool isShown)
    {
        Settle(() =>
        {
            file.Change(stored => stored with { ShowsCard = isShown });
            choices = choices with { ShowsCard = isShown };
        });
        return Status;
    }

    public void Dispose() => Settle(() => isStarted = false);

    /// <summary>Makes a change, and then listens or stops as things now stand.</summary>
    private void Settle(Action change)
    {
        lock (turn)
        {
            change();
            fault = null;
            if (isStarted && choices.IsOn && forbidden is null) pipe ??= Listen();
            else if (pipe is { } open)
            {
                pipe = null;
                open.Dispose();
                work.Stop();
            }
        }

        Announce();
    }

    private PipeServer? Listen()
    {
        try
        {
            work.Resume();
            return new PipeServer(server, running, work, limits, Announce, log);
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            fault = Problem.Of(error);
            log($"MCP clients cannot connect: {error.Message}");
            return null;
        }
    }

    private void Announce()
    {
        lock (announcing)
        {
            var now = Status;
            var text = Wire.Write(now);
            if (text == announced) return;
            announced = text;
            server.Notify("mcp.changed", now);
            Changed?.Invoke(now);
        }
    }
}
