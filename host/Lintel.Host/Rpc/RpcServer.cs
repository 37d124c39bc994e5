using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Rpc;

/// <summary>A transport's own say on each request, before anything else looks at it. It refuses one by throwing.</summary>
internal delegate Task<object> Gate(string method, Input request, Func<Task<object>> answer);

/// <summary>JSON-RPC 2.0 with named parameters and no batches. Every failure leaves through here, as a <see cref="Problem"/>.</summary>
internal sealed class RpcServer(Action<string> log)
{
    /// <summary>What a method that has nothing to say returns.</summary>
    public static readonly object Nothing = new();

    private const string SendOneRequest = "Send one JSON-RPC 2.0 request a message; see docs/protocol.md.";

    private readonly Dictionary<string, Func<Input, Task<object>>> methods = [];
    private readonly Dictionary<string, Func<Input, Func<Task<object>>, Task<object>>> watchers = [];
    private readonly List<Action<string, Input>> screens = [];
    private readonly List<Func<string, Input, Problem?, Task>> observers = [];

    /// <summary>A message for every client. Raised on any thread.</summary>
    public event Action<string>? Notified;

    /// <summary>The same after its method, for a transport that passes on only some.</summary>
    public event Action<string, string>? Announced;

    public void Add(string method, Func<Input, Task<object>> answer) => methods.Add(method, answer);

    public void AddImmediate(string method, Func<Input, object> answer) => Add(method, request => Task.FromResult(answer(request)));

    /// <summary>Puts a watcher round a method, which may be added before or after it.</summary>
    public void Around(string method, Func<Input, Func<Task<object>>, Task<object>> watcher) => watchers.Add(method, watcher);

    /// <summary>Shows it each request's method and parameters first. It refuses one by throwing.</summary>
    public void Screen(Action<string, Input> screen) => screens.Add(screen);

    /// <summary>Shows it how each request ended, before the reply is sent. It must not throw.</summary>
    public void Observe(Func<string, Input, Problem?, Task> observer) => observers.Add(observer);

    public void Notify(string method, object notice)
    {
        var message = Wire.Write(new { jsonrpc = "2.0", method, @params = notice });
        Notified?.Invoke(message);
        Announced?.Invoke(method, message);
    }

    /// <summary>Answers the pane.</summary>
    public Task<string?> Answer(string message) => Answer(message, Caller.Pane);

    /// <summary>Never throws. Call it off Revit's thread, or nothing is answered while Revit is busy.</summary>
    /// <returns>The reply, or null if the message asked for none.</returns>
    public async Task<string?> Answer(string message, Caller caller, Gate? gate = null)
    {
        JToken? id = null;
        var wantsReply = true;
        try
        {
            var request = new Input(Read(message), "request", Codes.InvalidRequest);
            if (!request["id"].IsAbsent)
                id = IsId(request["id"].Token) ? request["id"].Token : throw request["id"].MustBe("a number or short text");
            request["jsonrpc"].OneOf("2.0");
            var method = request["method"].Text(100);
            wantsReply = request.Has("id");
            var result = await Observed(method, ParametersIn(request["params"], caller), gate);
            return wantsReply ? Fitting(Wire.Write(new { jsonrpc = "2.0", id, result }), "reply") : null;
        }
        catch (Exception error)
        {
            var data = Problem.Of(error);
            if (data.Code == Codes.Internal) log(error.ToString());
            var fault = new { code = Codes.NumberOf(data.Code), message = data.Message, data };
            return wantsReply ? Wire.Write(new { jsonrpc = "2.0", id = id ?? SalvageId(message), error = fault }) : null;
        }
    }

    private async Task<object> Observed(string method, Input request, Gate? gate)
    {
        Problem? problem = null;
        try
        {
            return await (gate is null ? Call(method, request) : gate(method, request, () => Call(method, request)));
        }
        catch (Exception error)
        {
            problem = Problem.Of(error);
            throw;
        }
        finally
        {
            foreach (var observer in observers) await observer(method, request, problem);
        }
    }

    private Task<object> Call(string method, Input request)
    {
        if (!methods.TryGetValue(method, out var answer))
        {
            var hint = Spelling.DidYouMean(method, methods.Keys);
            throw new ProblemException(Codes.UnknownMethod, $"There is no method \"{method}\".{hint}", SendOneRequest);
        }

        foreach (var screen in screens) screen(method, request);
        return watchers.TryGetValue(method, out var watcher) ? watcher(request, () => answer(request)) : answer(request);
    }

    private static Input ParametersIn(Input parameters, Caller caller)
    {
        var members = parameters.IsAbsent ? [] : (parameters with { Path = "params", Code = Codes.InvalidParams }).Members();
        return new Input(members, "", Codes.InvalidParams) { Caller = caller };
    }

    private static JToken Read(string message)
    {
        try
        {
            return Wire.Parse(Fitting(message, "request"));
        }
        catch (JsonException error)
        {
            throw error.Message.Contains("MaxDepth")
                ? new ProblemException(Codes.TooLarge, $"The request is nested more than {Wire.MaxDepth} deep.", "Flatten it.")
                : new ProblemException(Codes.InvalidJson, $"The message is not JSON: {error.Message}", SendOneRequest);
        }
    }

    private static string Fitting(string message, string what) => Wire.BytesOf(message) <= Wire.MaxMessageBytes
        ? message
        : throw new ProblemException(Codes.TooLarge, $"The {what} is longer than {Wire.MaxMessageBytes} bytes.", "Ask for less at once.");

    private static bool IsId(JToken? id) =>
        (id as JValue)?.Value is long or string { Length: <= 200 } or double and >= double.MinValue and <= double.MaxValue;

    /// <summary>The id of a message that could not be read whole, so that its sender does not wait for ever.</summary>
    private static JValue? SalvageId(string message)
    {
        try
        {
            using var reader = Wire.ReaderOf(message, maxDepth: null);
            while (reader.Read())
            {
                if (reader is not { Depth: 1, TokenType: JsonToken.PropertyName, Value: "id" } || !reader.Read()) continue;
                return new JValue(reader.Value) is var id && IsId(id) ? id : null;
            }
        }
        catch (JsonException)
        {
            // The fault comes before the id.
        }

        return null;
    }
}
