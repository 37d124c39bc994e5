using System.Text.RegularExpressions;
using Lintel.Host.Rpc;
using Lintel.Host.Tools;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Running;

internal sealed record Step(string Tool, string Hash, JObject Arguments);

/// <summary>The steps of a read or a rehearsal, and how long their scripts may take together.</summary>
internal sealed record RunRequest(IReadOnlyList<Step> Steps, TimeSpan Limit)
{
    private static readonly Regex HashPattern = new(@"^[0-9a-f]{64}\z");

    /// <summary>Lintel looks something up for itself, which is no use of the tool.</summary>
    public bool IsAside { get; init; }

    public Caller Caller { get; init; } = Caller.Pane;

    public static RunRequest In(Input request) => new(
        [.. request["steps"].Items(1, 100).Select(StepIn)],
        TimeSpan.FromMilliseconds(request["timeout"].Optional?.Whole(1, 600_000) ?? 60_000))
    {
        Caller = request.Caller,
    };

    private static Step StepIn(Input step) => new(
        ToolFile.NameIn(step.Only("tool", "hash", "arguments")["tool"]),
        step["hash"].Text(HashPattern, "a SHA-256 hash"),
        step["arguments"].Members());
}
