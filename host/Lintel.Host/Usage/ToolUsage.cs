using Newtonsoft.Json;

namespace Lintel.Host.Usage;

/// <summary>How one version of a tool has failed since it last worked.</summary>
/// <param name="Hash">The version.</param>
/// <param name="Count">How many times in a row.</param>
/// <param name="Message">The last cause.</param>
/// <param name="Values">A hash of the last arguments.</param>
/// <param name="IsAtApply">Its preview had worked, so another preview proves nothing.</param>
internal sealed record Streak(string Hash, int Count, string Message, string Values, bool IsAtApply);

/// <summary>Whether each of the last matches of one version was kept, oldest first.</summary>
internal sealed record Matches(string Hash, IReadOnlyList<bool> Kept);

/// <summary>All that is counted of a tool. It does not grow with use. web/src/bridge/usage.ts describes it.</summary>
/// <param name="Tool">Its name.</param>
/// <param name="Since">Its last use, or else when it was first listed.</param>
[JsonObject(ItemNullValueHandling = NullValueHandling.Ignore)]
internal sealed record ToolUsage(string Tool, string Since)
{
    /// <summary>A button may run an older version than the pane does.</summary>
    private const int MostVersions = 4;
    private const int MostMatches = 5;

    public long Uses { get; init; }

    public long Failures { get; init; }

    public long Ms { get; init; }

    public IReadOnlyList<Streak> Failing { get; init; } = [];

    public Matches? Matches { get; init; }

    /// <summary>The file may have been edited by hand.</summary>
    [JsonIgnore]
    public bool IsSound =>
        this is { Tool: not null, Since: not null, Failing: not null, Matches: null or { Hash: not null, Kept: not null } }
        && Failing.All(streak => streak is { Hash: not null, Message: not null, Values: not null });

    public ToolUsage Used(string time, TimeSpan taken, bool isNewUse) =>
        this with { Since = time, Uses = Uses + (isNewUse ? 1 : 0), Ms = Ms + (long)Math.Round(taken.TotalMilliseconds) };

    public ToolUsage Worked(string hash, bool isPreview) =>
        this with { Failing = [.. Failing.Where(streak => streak.Hash != hash || (isPreview && streak.IsAtApply))] };

    /// <param name="failure">A streak of one.</param>
    /// <param name="countsRepeats">Whether the same values, tried again, make the streak longer.</param>
    public ToolUsage Failed(Streak failure, bool countsRepeats)
    {
        var before = Failing.FirstOrDefault(streak => streak.Hash == failure.Hash);
        var count = (before?.Count ?? 0) + (countsRepeats || before?.Values != failure.Values ? 1 : 0);
        return this with
        {
            // One preview may be applied, and fail, twice.
            Failures = Math.Min(Uses, Failures + 1),
            Failing = [failure with { Count = count }, .. Failing.Where(streak => streak != before).Take(MostVersions - 1)],
        };
    }

    public ToolUsage Matched(string hash, bool isKept)
    {
        var before = Matches?.Hash == hash ? Matches.Kept : [];
        return this with { Matches = new(hash, [.. before.Skip(before.Count + 1 - MostMatches), isKept]) };
    }

    public ToolUsage Restored() => this with { Failing = [], Matches = null };
}
