using Lintel.Host.Rpc;

namespace Lintel.Host.Running;

/// <summary>Which step of a chain or a sequence is being run.</summary>
/// <param name="Number">Such as 3, or 3.2 for one inside it.</param>
/// <param name="Title">Its author's, or empty.</param>
/// <param name="Rounds">The key of each round that it lies in, from the outermost.</param>
/// <param name="IsUsed">Later steps read its figure, so that is no remark for the user.</param>
internal sealed record StepPlace(string Number, Phrase Title, IReadOnlyList<string> Rounds, bool IsUsed)
{
    public static StepPlace Numbered(int number) => new($"{number}", new("", ""), [], false);

    /// <param name="tool">The title of the tool that it calls, if it calls one.</param>
    public string Name(string? tool) =>
        $"Step {Number}{(Rounds.Count > 0 ? $", round {string.Join("/", Rounds)}" : "")}"
        + ((Title.En.Length > 0 ? Title.En : tool) is { } title ? $" ({title})" : "");

    /// <summary>Only the outermost step is put before the cause: it is the one in the sequence that the user ran.</summary>
    public Problem Naming(Problem problem, string? tool = null) => problem.Worded(Title) with
    {
        Message = Problem.Clip($"{Name(tool)}: {problem.Cause ?? problem.Message}"),
        Cause = problem.Cause ?? problem.Message,
        Diagnostics = null,
    };
}
