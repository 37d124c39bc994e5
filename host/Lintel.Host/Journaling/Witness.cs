using System.Collections.Concurrent;
using System.Diagnostics;
using Lintel.Host.Rpc;

namespace Lintel.Host.Journaling;

/// <summary>Watches the requests that change the model, to know how each fact came about.</summary>
internal sealed class Witness
{
    private readonly ConcurrentDictionary<string, Occasion> underWay = new();

    public void AddTo(RpcServer server)
    {
        server.Around("change.rehearse", (request, answer) => Watch(request, new Occasion(IsRehearsal: true, null), answer));
        server.Around("change.apply", (request, answer) => Watch(request, new Occasion(false, request["ticket"].Text()), answer));
    }

    /// <summary>Null for a click on the ribbon.</summary>
    public Occasion? OccasionOf(string key) => underWay.TryGetValue(key, out var occasion) ? occasion : null;

    private async Task<object> Watch(Input request, Occasion occasion, Func<Task<object>> answer)
    {
        var key = RequestKeys.KeyOf(request);
        if (!underWay.TryAdd(key, occasion)) return await answer();
        try
        {
            return await answer();
        }
        finally
        {
            underWay.TryRemove(key, out _);
        }
    }

    internal sealed record Occasion(bool IsRehearsal, string? Ticket)
    {
        public Stopwatch Clock { get; } = Stopwatch.StartNew();
    }
}
