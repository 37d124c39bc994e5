using Lintel.Host.Rpc;

namespace Lintel.Host.Pipe;

/// <summary>The way in for every client's request. It knows which of them can be stopped, also once their client has gone.</summary>
/// <param name="keys">The host's keyed requests.</param>
/// <param name="activity">Is told of each run.</param>
/// <param name="toolOf">The tool that a request runs; null if it is not one to show.</param>
internal sealed class ClientWork(RequestKeys keys, ActivityBook activity, Func<string, Input, ToolTitle?> toolOf)
{
    private readonly HashSet<string> stoppable = [];
    private volatile bool isStopped;

    public async Task<object> Do(string method, Input request, PipeClient client, Func<Task<object>> answer)
    {
        ClientRules.Check(method, request, client.IsReadOnly);
        var key = request["key"].IsText ? request["key"].Text() : null;
        if (method == "run.cancel" && !IsStoppable(RequestKeys.KeyOf(request))) return new { Found = false };
        // A repeat only collects the first one's outcome, and the first may be the pane's.
        if (key is not null && keys.Knows(key)) return await answer();

        var stopBy = method is "run.read" or "change.rehearse" or "skills.check" ? key : null;
        var finish = toolOf(method, request) is { } tool ? activity.Begin(client.Name, tool) : null;
        var hasWorked = false;
        try
        {
            Note(stopBy, isRunning: true);
            var answering = answer();
            // It was read just before the switch went off.
            if (isStopped && stopBy is not null) keys.Cancel(stopBy);
            var reply = await answering;
            hasWorked = true;
            return reply;
        }
        finally
        {
            Note(stopBy, isRunning: false);
            finish?.Invoke(hasWorked);
        }
    }

    public void Resume() => isStopped = false;

    /// <summary>Cancels reads and rehearsals, and never an apply.</summary>
    public void Stop()
    {
        isStopped = true;
        List<string> all;
        lock (stoppable) all = [.. stoppable];
        foreach (var key in all) keys.Cancel(key);
    }

    private bool IsStoppable(string key)
    {
        lock (stoppable) return stoppable.Contains(key);
    }

    private void Note(string? key, bool isRunning)
    {
        if (key is null) return;
        lock (stoppable) _ = isRunning ? stoppable.Add(key) : stoppable.Remove(key);
    }
}
