using Newtonsoft.Json.Linq;

namespace Lintel.Host.Rpc;

/// <summary>Runs each keyed request once. A repeat gets the first one's outcome, waiting for it if need be.</summary>
internal sealed class RequestKeys
{
    private readonly Dictionary<string, Request> running = [];
    private readonly Recent<Request> finished = new(mostItems: 10_000, mostWeight: 16_000_000);

    public static string KeyOf(Input request) => request["key"].Text(100);

    public async Task<object> Once(string method, Input input, Func<CancellationToken, Task<object>> run)
    {
        var key = KeyOf(input);
        var mine = new Request(Hashes.Of(method + Wire.Write(Sorted(input.Members()))));
        Request first;
        lock (running) first = running.TryGetValue(key, out var other) ? other : finished.Find(key) ?? (running[key] = mine);

        if (first.Fingerprint != mine.Fingerprint)
            throw new ProblemException(
                Codes.KeyReused, $"The key \"{key}\" was used for a different request.", "Give each request its own key.");
        if (ReferenceEquals(first, mine)) await Run(key, mine, run);
        return new JRaw(await first.Outcome.Task);
    }

    public bool Cancel(string key)
    {
        Request? request;
        lock (running) running.TryGetValue(key, out request);
        request?.Cancellation.Cancel();
        return request is not null;
    }

    public void CancelAll()
    {
        List<string> keys;
        lock (running) keys = [.. running.Keys];
        foreach (var key in keys) Cancel(key);
    }

    private async Task Run(string key, Request request, Func<CancellationToken, Task<object>> run)
    {
        try
        {
            var reply = Wire.Write(await run(request.Cancellation.Token));
            Finish(keep: true, reply.Length);
            request.Outcome.SetResult(reply);
        }
        catch (Exception error)
        {
            // These never started, so sending them again is how to try again.
            var problem = Problem.Of(error);
            Finish(keep: problem.Code is not (Codes.Busy or Codes.CompilerUnavailable), Wire.Write(problem).Length);
            request.Outcome.SetException(error);
        }

        void Finish(bool keep, int weight)
        {
            lock (running)
            {
                running.Remove(key);
                if (keep) finished.Put(key, request, weight);
            }
        }
    }

    /// <summary>The order of keys means nothing in JSON.</summary>
    private static JToken Sorted(JToken token) => token switch
    {
        JObject members => new JObject(members.Properties()
            .OrderBy(each => each.Name, StringComparer.Ordinal)
            .Select(each => new JProperty(each.Name, Sorted(each.Value)))),
        JArray items => new JArray(items.Select(Sorted)),
        _ => token,
    };

    private sealed record Request(string Fingerprint)
    {
        public CancellationTokenSource Cancellation { get; } = new();

        public TaskCompletionSource<string> Outcome { get; } = new(TaskCreationOptions.RunContinuationsAsynchronously);
    }
}
