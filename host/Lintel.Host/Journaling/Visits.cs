using Lintel.Host.Rpc;

namespace Lintel.Host.Journaling;

/// <summary>
/// Thins out the reads, failures and refusals of a caller that may send thousands. In a quarter of an hour each different one
/// is noted once, and the reads share an entry. Safe on any thread.
/// </summary>
internal sealed class Visits
{
    private const int MostReads = 100;
    private const int MostFailures = 20;

    private static readonly TimeSpan Length = TimeSpan.FromMinutes(15);

    private readonly Recent<Visit> visits = new(mostItems: 100, mostWeight: 100);

    /// <returns>The line to write, or null if enough has been written.</returns>
    public Line? Thin(Line line, DateTime now)
    {
        var name = $"{line.Door}/{line.Client}/{line.Model}";
        lock (visits)
        {
            if (visits.Find(name) is not { } visit || now - visit.Start >= Length) visits.Put(name, visit = new Visit(now), 1);
            if (line.Outcome == Outcomes.Answered)
                return visit.Reads.Count < MostReads && visit.Reads.Add(line.Label) ? line with { Id = visit.Id } : null;

            // Apart, so that a client's mistakes cannot hide what the office's rules refused it.
            var seen = line.Outcome == Outcomes.Refused ? visit.Refusals : visit.Failures;
            return seen.Count < MostFailures && seen.Add($"{line.Label}\n{line.Error}") ? line : null;
        }
    }

    private sealed record Visit(DateTime Start)
    {
        public string Id { get; } = Hashes.NewName();

        public HashSet<string> Reads { get; } = [];

        public HashSet<string> Failures { get; } = [];

        public HashSet<string> Refusals { get; } = [];
    }
}
