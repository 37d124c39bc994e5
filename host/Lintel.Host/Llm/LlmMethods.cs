using Lintel.Host.Data;
using Lintel.Host.Policy;
using Lintel.Host.Rpc;
using Newtonsoft.Json;

namespace Lintel.Host.Llm;

/// <summary><c>llm.*</c>. The page names no address and no header, so a key goes only where the user sent it.</summary>
internal sealed class LlmMethods(DataFolder data, OfficePolicy policy, Action<string> log) : IDisposable
{
    private const string SetItUp = "Set one up in Settings.";

    private readonly LlmFile file = new(data);
    private readonly Relay relay = new();

    /// <summary>What pages were last told. Another Revit may have changed the file since.</summary>
    private string announced = Wire.Write(new LlmStatus(null, null));

    public void AddTo(RpcServer server)
    {
        server.Add("llm.status", _ => data.InTurn(() => Announce(server)));
        server.Add("llm.configure", request => Change(server, () => file.Write(Allowed(LlmSetup.Given(request, file.Read())))));
        server.Add("llm.forget", _ => Change(server, file.Delete));
        server.Add("llm.send", Send);
        server.Add("llm.read", request => Task.Run(() => (relay.Find(NameIn(request)) ?? throw Gone()).Read()));
        server.AddImmediate("llm.cancel", request =>
        {
            relay.Find(NameIn(request))?.Dispose();
            return RpcServer.Nothing;
        });
        policy.Changed += () => data.InTurn(() =>
        {
            var status = Announce(server);
            if (status.Refusal is { } refusal) relay.EndAll(refusal);
            return status;
        });
    }

    public void Dispose() => relay.Dispose();

    private static string NameIn(Input request) => request["exchange"].Text(100);

    private static ProblemException Gone() => new(NetworkFaults.Unreachable("That reply of the LLM is no longer held.", "Ask again."));

    private Task<object> Change(RpcServer server, Action change) => data.InTurn(() =>
    {
        change();
        relay.EndAll(new Problem(Codes.LlmNotSetUp, "The LLM's set-up was changed while it was answering.", "Ask again."));
        return Announce(server);
    });

    /// <summary>What is forbidden can still be turned off.</summary>
    private LlmSetup Allowed(LlmSetup setup) => setup.IsOn && RefusalOf(setup) is { } refusal ? throw new ProblemException(refusal) : setup;

    /// <summary>A forbidden fallback stops the whole set-up, or it would show only on the day that the main server fails.</summary>
    private Problem? RefusalOf(LlmSetup setup)
    {
        var rules = policy.Now();
        return rules.RefusalOf(setup.Main.Endpoint) ?? (setup.Fallback?.Server is { } other ? rules.RefusalOf(other.Endpoint) : null);
    }

    private LlmStatus Announce(RpcServer server)
    {
        var status = Status();
        var text = Wire.Write(status);
        if (text != announced) server.Notify("llm.changed", status);
        announced = text;
        return status;
    }

    private LlmStatus Status()
    {
        try
        {
            var setup = file.Read();
            return new(setup?.Shown(), null, setup is null ? null : RefusalOf(setup));
        }
        catch (Exception error) when (error is ProblemException or IOException or UnauthorizedAccessException)
        {
            log($"{DataFolder.Llm} could not be read.");
            return new(null, Problem.Of(error));
        }
    }

    private async Task<object> Send(Input request)
    {
        var path = request.Only("exchange", "to", "path", "body")["path"].OneOf(Endpoint.Chat, Endpoint.Models);
        var json = path == Endpoint.Chat ? request["body"].Text() : null;
        var isToFallback = request["to"].OneOf("main", "fallback") == "fallback";

        // Before the first wait, so that a cancel that follows at once finds it.
        var exchange = relay.Begin(NameIn(request));
        try
        {
            var setup = (LlmSetup)await data.InTurn(() => Usable(isForChat: json is not null)).ConfigureAwait(false);
            var server = (isToFallback ? setup.Fallback?.Server : null) ?? setup.Main;

            // Finding the proxy can block.
            return await Task.Run(() => exchange.Send(relay.ClientFor(server.Endpoint), server, path, json, setup.Timeout));
        }
        catch
        {
            exchange.Dispose();
            throw;
        }
    }

    private LlmSetup Usable(bool isForChat) => file.Read() switch
    {
        null => throw new ProblemException(Codes.LlmNotSetUp, "No LLM is set up.", SetItUp),
        { IsOn: false } => throw new ProblemException(Codes.LlmNotSetUp, "The LLM is turned off.", "Turn it on in Settings."),
        { Strong: null } when isForChat => throw new ProblemException(Codes.LlmNotSetUp, "No LLM is set up.", SetItUp),
        var setup => Allowed(setup),
    };

    [JsonObject(ItemNullValueHandling = NullValueHandling.Ignore)]
    private sealed record LlmStatus(object? Setup, Problem? Problem, Problem? Refusal = null);
}
