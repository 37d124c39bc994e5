using Lintel.Host.Changes;
using Lintel.Host.Policy;
using Lintel.Host.Skills.Checks;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Running;

/// <summary>It is written to the wire as it stands; web/src/bridge/run.ts describes it.</summary>
internal sealed record Rehearsal(
    string? Ticket,
    JRaw Results,
    IReadOnlyList<Tally> Tallies,
    IReadOnlyList<JRaw> Changes,
    int Total,
    IReadOnlyList<object> Warnings,
    IReadOnlyList<Breach> Checks,
    IReadOnlyList<object> Files)
{
    /// <summary>Why its apply will ask the user, if it will.</summary>
    [JsonProperty(NullValueHandling = NullValueHandling.Ignore)]
    public IReadOnlyList<Ground>? Confirmation { get; init; }

    [JsonProperty(NullValueHandling = NullValueHandling.Ignore)]
    public Builds.UpdateReport? Update { get; init; }
}
