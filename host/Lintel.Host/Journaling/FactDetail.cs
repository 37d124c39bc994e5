using Lintel.Host.Rpc;
using Lintel.Host.Running;
using Newtonsoft.Json;

namespace Lintel.Host.Journaling;

/// <summary>Who let a change in, and whether on its <c>preview</c> or by a <c>pinned</c> button.</summary>
[JsonObject(ItemNullValueHandling = NullValueHandling.Ignore)]
internal sealed record Approval(string How, string By)
{
    /// <summary>The office's rules had Revit ask as well, and the user said yes.</summary>
    public bool? IsConfirmed { get; init; }
}

/// <summary>What the host keeps beside a fact's head; web/src/bridge/journal.ts describes it.</summary>
[JsonObject(ItemNullValueHandling = NullValueHandling.Ignore)]
internal sealed record FactDetail(string Key, IReadOnlyList<Step> Steps)
{
    private const int MostBytesOfSteps = 400_000;

    public Approval? Approval { get; init; }

    /// <summary>What a click on the ribbon reported.</summary>
    public string? Report { get; init; }

    /// <summary>What the apply built or updated, if it can be reopened.</summary>
    public string? Build { get; init; }

    /// <summary>From the request to its outcome.</summary>
    public long? Ms { get; init; }

    /// <summary>An entry that no message could hold could never be opened.</summary>
    public static IReadOnlyList<Step> Bounded(IReadOnlyList<Step> steps) =>
        Wire.BytesOf(Wire.Write(steps)) <= MostBytesOfSteps ? steps : [.. steps.Select(step => step with { Arguments = [] })];
}
