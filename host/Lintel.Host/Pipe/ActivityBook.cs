namespace Lintel.Host.Pipe;

internal sealed record ToolTitle(string En, string Zh);

/// <summary>What the client that was last heard from has done since this host started.</summary>
/// <param name="Client">Its name.</param>
/// <param name="Tool">Its latest tool.</param>
internal sealed record ClientActivity(string Client, ToolTitle Tool)
{
    public int Running { get; init; }

    public int Successes { get; init; }

    public int Failures { get; init; }
}

/// <summary>Counts each client's runs by its name, since one client may connect many times. Safe on any thread.</summary>
internal sealed class ActivityBook(Action changed)
{
    private const int MostNames = 100;

    /// <summary>The last is the latest to have begun something.</summary>
    private readonly List<ClientActivity> clients = [];

    /// <summary>A client that is at work comes before one that has finished.</summary>
    public ClientActivity? Latest
    {
        get
        {
            lock (clients) return clients.LastOrDefault(each => each.Running > 0) ?? clients.LastOrDefault();
        }
    }

    /// <returns>To be called with whether it worked.</returns>
    public Action<bool> Begin(string client, ToolTitle tool)
    {
        lock (clients)
        {
            var before = clients.Find(each => each.Client == client) ?? new(client, tool);
            clients.Remove(before);
            clients.Add(before with { Tool = tool, Running = before.Running + 1 });
            if (clients.Count > MostNames && clients.Find(each => each.Running == 0) is { } oldest) clients.Remove(oldest);
        }

        changed();
        return hasWorked => Finish(client, hasWorked);
    }

    private void Finish(string client, bool hasWorked)
    {
        lock (clients)
        {
            var at = clients.FindIndex(each => each.Client == client);
            var left = clients[at] with { Running = clients[at].Running - 1 };
            clients[at] = hasWorked ? left with { Successes = left.Successes + 1 } : left with { Failures = left.Failures + 1 };
        }

        changed();
    }
}
