using Lintel.Host.Changes;
using Lintel.Host.Rpc;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Ribbon;

/// <summary>What a click did, as web/src/bridge/ribbon.ts describes it. The title and message are in the user's language.</summary>
[JsonObject(ItemNullValueHandling = NullValueHandling.Ignore)]
internal sealed record Clicked(string Outcome, string Title, string Message)
{
    public const string Applied = "applied";
    public const string Answered = "answered";
    public const string Nothing = "nothing";
    public const string NeedsValues = "needs-values";
    public const string NeedsApproval = "needs-approval";
    public const string Failed = "failed";

    public int? Revision { get; init; }

    public IReadOnlyList<Tally> Tallies { get; init; } = [];

    public JToken Results { get; init; } = new JArray();

    public Problem? Problem { get; init; }

    /// <summary>Why the journal does not hold it yet.</summary>
    public string? Unrecorded { get; init; }

    /// <summary>A wish waits, so the window must show the pane.</summary>
    [JsonIgnore]
    public bool NeedsPane => Outcome is NeedsValues or NeedsApproval;

    /// <summary>Ends when the click is in the journal. Revit's thread need not wait for it.</summary>
    [JsonIgnore]
    public Task<string?> Journalled { get; init; } = Task.FromResult<string?>(null);
}
