using Lintel.Compiling;
using Newtonsoft.Json;

namespace Lintel.Host.Rpc;

/// <summary>The <c>data</c> of every JSON-RPC error: what kind, the cause, and what to do next.</summary>
[JsonObject(ItemNullValueHandling = NullValueHandling.Ignore)]
internal sealed record Problem(string Code, string Message, string Next)
{
    // Messages quote what callers and scripts wrote, and an error must always fit in a message.
    private const int LongestText = 2000;

    public string Message { get; init; } = Clip(Message);

    public string Next { get; } = Clip(Next);

    public int? Step { get; init; }

    public string? Parameter { get; init; }

    /// <summary>For a name in a sequence that fits nothing here: the argument that would stand in for it.</summary>
    public string? StandIn { get; init; }

    public IReadOnlyList<Choice>? Choices { get; init; }

    public IReadOnlyList<ScriptDiagnostic>? Diagnostics { get; init; }

    /// <summary>Parts of its texts that a sequence's author wrote in both languages.</summary>
    public IReadOnlyList<Phrase>? Phrases { get; init; }

    /// <summary>The message without the name of a step.</summary>
    [JsonIgnore]
    public string? Cause { get; init; }

    /// <summary>The cause and what to do, for Revit's own dialogs, where no page translates them.</summary>
    [JsonIgnore]
    public string? Chinese { get; init; }

    public static string Clip(string text) => text.Length <= LongestText ? text : text.Substring(0, LongestText) + "…";

    /// <summary>With these sentences after its message. A null one is left out.</summary>
    public Problem Adding(params IEnumerable<string?> sentences) =>
        this with { Message = Joined(Message, sentences), Cause = Cause is null ? null : Joined(Cause, sentences) };

    public Problem Worded(Phrase phrase) =>
        phrase.En == phrase.Zh ? this : this with { Phrases = [.. Phrases ?? [], new(Clip(phrase.En), Clip(phrase.Zh))] };

    public static Problem Of(Exception error) => error switch
    {
        ProblemException known => known.Problem,
        OperationCanceledException => new(Codes.Cancelled, "The request was cancelled.", "Nothing was changed. Ask again if you want it."),
        CompileException faulty => new(Codes.CompileError, faulty.Message, "Correct the script.")
        {
            Diagnostics = [.. faulty.Diagnostics.Take(50).Select(each => each with { Message = Clip(each.Message) })],
        },
        CompilerUnavailableException => new(Codes.CompilerUnavailable, error.Message, "Try again. If it happens again, reinstall Lintel."),
        IOException or UnauthorizedAccessException => new(Codes.FileError, error.Message, "Check the folder's free space and permissions."),
        _ => new(Codes.Internal, $"{error.GetType().Name}: {error.Message}", "If it happens again, report it as a fault in Lintel."),
    };

    private static string Joined(string first, IEnumerable<string?> rest) => Clip(string.Join(" ", rest.OfType<string>().Prepend(first)));
}

internal sealed record Phrase(string En, string Zh);

/// <summary>A value that a parameter would take.</summary>
internal sealed record Choice(string Label, object Value);

internal sealed class ProblemException(Problem problem) : Exception(problem.Message)
{
    public ProblemException(string code, string message, string next)
        : this(new Problem(code, message, next))
    {
    }

    public Problem Problem { get; } = problem;
}
