using Lintel.Host.Model;
using Lintel.Host.Rpc;
using Lintel.Host.Running;

namespace Lintel.Host.Changes;

/// <summary>Steps that change the model, and the name of their undo step.</summary>
internal sealed record ChangeRequest(string Label, RunRequest Run)
{
    /// <summary>The reason given with the apply.</summary>
    public string? Why { get; init; }

    /// <summary>The versions of the build that the steps are to update, newest first.</summary>
    public IReadOnlyList<Builds.Build>? Updates { get; init; }
}

/// <summary>A rehearsal that may be applied while its document is still at that revision. It keeps no closed model in memory.</summary>
internal sealed record Ticket(
    WeakReference<OpenDocument> Document,
    int Revision,
    ChangeRequest Request,
    RunInputs Inputs,
    string Fingerprint,
    IReadOnlyList<Change> Changes,
    IReadOnlyList<Tally> Tallies,
    HashSet<string> Findings,
    IReadOnlyList<Files.PlannedFile> Files)
{
    public Builds.Update? Update { get; init; }

    public Ticket AppliedBy(Caller caller, string? why) =>
        this with { Request = Request with { Why = why, Run = Request.Run with { Caller = caller } } };
}
