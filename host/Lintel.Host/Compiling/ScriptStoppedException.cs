namespace Lintel.Compiling;

internal enum StopReason
{
    Timeout,
    Cancelled,
    Recursion,
    Regeneration,
}

/// <summary>The watchdog ended a script. No <c>catch</c> in a script takes it.</summary>
internal sealed class ScriptStoppedException(StopReason reason, Exception? cause = null) : Exception(Describe(reason), cause)
{
    public StopReason Reason { get; } = reason;

    private static string Describe(StopReason reason) => reason switch
    {
        StopReason.Timeout => "The script ran past its time limit and was stopped.",
        StopReason.Cancelled => "The script was cancelled.",
        StopReason.Regeneration => "Revit could not regenerate the model.",
        _ => "The script called itself too deeply and was stopped.",
    };
}
