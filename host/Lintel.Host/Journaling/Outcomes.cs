using Lintel.Host.Rpc;

namespace Lintel.Host.Journaling;

/// <summary>How a run can end, as docs/history.md describes it.</summary>
internal static class Outcomes
{
    public const string Applied = "applied";
    public const string Undone = "undone";
    public const string Redone = "redone";
    public const string Answered = "answered";
    public const string Unchanged = "unchanged";
    public const string Failed = "failed";
    public const string Blocked = "blocked";
    public const string Refused = "refused";
    public const string HandedOver = "handed-over";
    public const string SavedAs = "saved-as";

    public static readonly IReadOnlyList<string> OfHost = [Applied, Undone, Answered, Unchanged, Failed, Blocked, Refused];

    /// <summary>Only the host can say that the model was changed, or changed back.</summary>
    public static readonly IReadOnlyList<string> OfPage =
        [Answered, Unchanged, Failed, Blocked, HandedOver, "asked", "previewed", "discarded", "declined", "referred"];

    public static string Of(Problem? failure) => failure?.Code switch
    {
        Codes.Blocked => Blocked,
        Codes.PolicyRefused or Codes.PolicyUnreadable or Codes.NotConfirmed => Refused,
        _ => Failed,
    };
}
