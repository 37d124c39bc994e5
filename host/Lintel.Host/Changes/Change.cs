using Lintel.Host.Model;
using Lintel.Scripting;
using Newtonsoft.Json;

namespace Lintel.Host.Changes;

// These are written to the wire as they stand; web/src/bridge/run.ts describes them.

internal enum ChangeKind
{
    Added,
    Modified,
    Deleted,
}

internal sealed record ChangedValue(string Key, string Name, FieldValue Before, FieldValue After);

internal sealed record Change(
    ChangeKind Kind,
    bool IsDirect,
    string? Id,
    string? Category,
    string CategoryName,
    string Name,
    string? Type,
    string? Level,
    string? Host,
    IReadOnlyList<ChangedValue> Values,
    double[]? Offset,
    Shape? Before,
    Shape? After)
{
    /// <summary>Of a part that is new, or has another shape.</summary>
    [JsonProperty(NullValueHandling = NullValueHandling.Ignore)]
    public PartSolid? Solid { get; init; }

    [JsonIgnore]
    public bool IsType { get; init; }
}

internal sealed record Tally(ChangeKind Kind, bool IsDirect, string? Category, string CategoryName, int Count)
{
    /// <summary>How many of the count are types.</summary>
    [JsonProperty(DefaultValueHandling = DefaultValueHandling.Ignore)]
    public int Types { get; init; }
}
