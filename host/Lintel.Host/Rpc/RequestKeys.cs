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
        var asked = (JObject)Sorted(input.Members());
        // A repeat may give its reason in other words, and is still the same request.
        asked.Remove("why");
        var mine = new Request(method, Hashes.Of(method + Wire.Write(asked)));
        Request first;
        lock (running) first = Find(key) ?? (running[key] = mine);

        if (first.Fingerprint != mine.Fingerprint)
            throw new ProblemException(
                Codes.KeyReused, $"The key \"{key}\" was used for a different request.", "Give each request its own key.");
        if (ReferenceEquals(first, mine)) await Run(key, mine, run);
        return new JRaw(await first.Outcome.Task);
    }

    public bool Knows(string key) => Find(key) is not null;

    /// <summary>Notes that Revit's thread has taken up the request that this token cancels.</summary>
    public void Started(CancellationToken cancellation)
    {
        lock (running)
            if (running.Values.FirstOrDefault(each => each.Cancellation.Token == cancellation) is { } request) request.HasStarted = true;
    }

    /// <summary>The reply of <c>run.status</c>. It does not wait for the request.</summary>
    public async Task<object> Status(string key)
    {
        Request? request;
        lock (running)
        {
            if (running.TryGetValue(key, out request)) return new { State = request.HasStarted ? "running" : "waiting" };
            request = finished.Find(key);
        }

        if (request is null) return new { State = "unknown" };
        try
        {
            return new { State = "done", request.Method, Result = new JRaw(await request.Outcome.Task) };
        }
        catch (Exception error)
        {
            return new { State = "failed", request.Method, Problem = Problem.Of(error) };
        }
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

    private Request? Find(string key)
    {
        lock (running) return running.TryGetValue(key, out var request) ? request : finished.Find(key);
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
            // These never started or were not allowed to, so sending them again is how to try again.
            var problem = Problem.Of(error);
            var isOfPolicy = problem.Code is Codes.PolicyRefused or Codes.PolicyUnreadable or Codes.NotConfirmed;
            Finish(keep: !isOfPolicy && problem.Code is not (Codes.Busy or Codes.CompilerUnavailable), Wire.Write(problem).Length);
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

    private sealed record Request(string Method, string Fingerprint)
    {
        public bool HasStarted { get; set; }

        public CancellationTokenSource Cancellation { get; } = new();

        public TaskCompletionSource<string> Outcome { get; } = new(TaskCreationOptions.RunContinuationsAsynchronously);
    }
}
