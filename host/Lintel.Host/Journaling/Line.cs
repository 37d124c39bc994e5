using System.Globalization;
using System.Text.RegularExpressions;
using Lintel.Host.Changes;
using Lintel.Host.Rpc;
using Newtonsoft.Json;

namespace Lintel.Host.Journaling;

/// <summary>The head of one line of the journal: all that listing, searching and summing need. Its detail stays on disk.</summary>
/// <param name="By"><c>host</c> for a fact that the host saw, <c>page</c> for a page's evidence, <c>model</c> for a Save As.</param>
/// <param name="Id">The facts about one change share it. Of a page's lines with one id, the last counts.</param>
[JsonObject(ItemNullValueHandling = NullValueHandling.Ignore)]
internal sealed record Line(string By, string Id, string Time, string Document, string Label, string Outcome)
{
    public const string Host = "host";
    public const string Page = "page";
    public const string OfModel = "model";
    public const int CurrentFormat = 2;

    /// <summary>JSON takes it for white space and writes it nowhere else, so a reader finds the head's end without parsing.</summary>
    public const char EndOfHead = '\t';

    public static readonly IReadOnlyList<string> Doors = [Caller.Pane.Door, Caller.Ribbon.Door, Caller.McpDoor];

    private static readonly Regex TimePattern = new(@"^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z\z");

    [JsonProperty(Order = -2, Required = Required.Always)]
    public int Format { get; init; } = CurrentFormat;

    /// <summary>The model's id. This and the next three are missing from older lines.</summary>
    public string? Model { get; init; }

    /// <summary>The account that Revit ran under.</summary>
    public string? Person { get; init; }

    public string? Door { get; init; }

    public string? Client { get; init; }

    public string? Why { get; init; }

    /// <summary>Of a request that is noted without its steps: a client's read, or what failed before it reached the model.</summary>
    public string? Method { get; init; }

    /// <summary>What a model was saved from. <see cref="Label"/> is that one's title.</summary>
    public Origin? Origin { get; init; }

    /// <summary>Of an apply. They follow the head, and are read only for a question about changes.</summary>
    public IReadOnlyList<Total>? Totals { get; init; }

    /// <summary>Each level's new name, by its old one.</summary>
    public IReadOnlyDictionary<string, string>? RenamedLevels { get; init; }

    /// <summary>What else a search finds it by.</summary>
    public string? Words { get; init; }

    public string? Error { get; init; }

    public IReadOnlyList<Tally>? Tallies { get; init; }

    /// <summary>The change that a page previewed, which is the id of the host's facts about it.</summary>
    public string? Ticket { get; init; }

    /// <summary>The ids of the rehearsals that broke on the way.</summary>
    public IReadOnlyList<string>? Broken { get; init; }

    /// <summary>One of an LLM's attempts failed.</summary>
    public bool? HadFault { get; init; }

    /// <summary>The model was touched, and put back.</summary>
    public bool? IsRolledBack { get; init; }

    /// <summary>A file may have been edited by hand, or written by a later release.</summary>
    [JsonIgnore]
    public bool IsSound =>
        Format is 1 or CurrentFormat && this is { Id: not null, Time: not null, Document: not null, Label: not null }
        && TimePattern.IsMatch(Time) && DateTime.TryParse(Time, CultureInfo.InvariantCulture, DateTimeStyles.RoundtripKind, out _)
        && Tallies?.All(tally => tally?.CategoryName is not null) != false && Broken?.All(id => id is not null) != false
        && Totals?.All(total => total?.CategoryName is not null) != false
        && By switch
        {
            Host => Outcome == Outcomes.Redone || Outcomes.OfHost.Contains(Outcome),
            Page => Outcomes.OfPage.Contains(Outcome),
            OfModel => this is { Model: not null, Origin: { Model: not null, Time: not null } },
            _ => false,
        };

    public static string Now() => TimeOf(DateTime.UtcNow);

    public static string TimeOf(DateTime utc) => utc.ToString("yyyy-MM-dd'T'HH:mm:ss.fff'Z'", CultureInfo.InvariantCulture);

    public Line From(Caller caller) => this with { Door = caller.Door, Client = caller.Client, Person = Environment.UserName };

    /// <summary>The whole line, with its line break, and with no key. A tab comes before each part that not every reader wants.</summary>
    public string With(object detail, Secrets secrets, ChangedElements? changed = null)
    {
        var head = secrets.Without(this with { RenamedLevels = changed?.RenamedLevels });
        var (totals, elements) = changed is null ? ("", "") : (Part("totals", changed.Totals), Part("elements", changed.Listed()));
        return $"{head.Substring(0, head.Length - 1)}{totals}{Part("detail", detail)}{elements}}}\n";

        string Part(string name, object value) => $"{EndOfHead},\"{name}\":{secrets.Without(value)}";
    }
}
