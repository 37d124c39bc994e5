using Lintel.Host.Journaling;
using Lintel.Host.Rpc;
using Lintel.Host.Running;
using Lintel.Host.Tools;

namespace Lintel.Host.Usage;

/// <summary>The ways in which steps are run.</summary>
internal enum Pass
{
    Read,
    Rehearsal,
    Apply,
}

/// <summary>Decides what is a use, and what is a tool's own failure. Every door's runs come by here. Safe on any thread.</summary>
internal sealed class UseCounter(UsageBook book, ToolStore tools)
{
    private const int LongestCause = 300;

    /// <summary>The preview that waits. Making it again, as the pane does for a stale one or a click, is the same use.</summary>
    private volatile string? waiting;

    public void ForgetPreview() => waiting = null;

    public void Worked(RunRequest run, Pass pass, IReadOnlyList<TimeSpan> times)
    {
        if (run.IsAside) return;
        var values = pass == Pass.Rehearsal ? ValuesOf(run.Steps) : null;
        var (isNewUse, now) = (pass == Pass.Read || (pass == Pass.Rehearsal && values != waiting), Line.Now());
        if (pass != Pass.Read) waiting = values;
        foreach (var (step, taken) in run.Steps.Zip(times, (step, taken) => (step, taken)))
        {
            if (ToolOf(step) is { } tool)
                book.Note(tool, (usage, _) => usage.Used(now, taken, isNewUse).Worked(tool.Hash, pass == Pass.Rehearsal));
        }
    }

    /// <summary>Only the step that broke is counted, since the others were taken back.</summary>
    public void Stopped(RunRequest run, Pass pass, Problem problem, TimeSpan taken)
    {
        var at = problem.Step ?? (run.Steps.Count == 1 ? 0 : -1);
        if (run.IsAside || !IsFailure(problem) || run.Steps.ElementAtOrDefault(at) is not { } step || ToolOf(step) is not { } tool) return;
        var cause = problem.Message.Length > LongestCause ? $"{problem.Message.Substring(0, LongestCause)}…" : problem.Message;
        var (failure, now) = (new Streak(tool.Hash, 1, cause, ValuesOf([step]), IsAtApply: pass == Pass.Apply), Line.Now());
        waiting = null;
        // Lintel's own tools serve many requests, so one awkward element or value must not withdraw them from all.
        book.Note(tool, (usage, isBuiltIn) => isBuiltIn && problem.Code == Codes.RevitFailure
            ? usage
            : usage.Used(now, taken, isNewUse: pass != Pass.Apply).Failed(failure, countsRepeats: !isBuiltIn));
    }

    /// <summary>Where the step's own tool was found, an unknown one is a tool that it calls.</summary>
    private static bool IsFailure(Problem problem) => problem.Code
        is Codes.ScriptFailed or Codes.RevitFailure or Codes.Timeout or Codes.CompileError or Codes.Mismatch
        or Codes.UnknownTool or Codes.WrongEffect;

    private ToolFile? ToolOf(Step step)
    {
        try
        {
            return tools.Find(step.Tool, step.Hash);
        }
        catch (Exception error) when (error is ProblemException or IOException or UnauthorizedAccessException)
        {
            return null;
        }
    }

    /// <summary>A click leaves out the fixed values that the pane sends.</summary>
    private string ValuesOf(IEnumerable<Step> steps) => Hashes.Of(Wire.Write(steps.Select(step => new
    {
        step.Hash,
        Values = ToolOf(step)?.Parameters.Select(parameter => step.Arguments[parameter.Name] ?? parameter.Default),
    }))).Substring(0, 16);
}
