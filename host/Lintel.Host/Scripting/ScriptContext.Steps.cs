using System.Diagnostics.CodeAnalysis;
using Lintel.Host.Arguments;

namespace Lintel.Scripting;

// What a script that is made from steps.yaml calls.
public sealed partial class ScriptContext
{
    internal Func<int, string, object, Answer> RunStep { get; init; } = null!;

    internal Func<Sequence> NewSequence { get; init; } = null!;

    internal Sequence? Running { get; private set; }

    /// <summary>What a script that is made from steps.yaml, format 2, runs on.</summary>
    public Sequence Sequence() => Running ??= NewSequence();

    /// <summary>Runs one of this tool's parts, or else one of Lintel's own tools. A failure names the step.</summary>
    /// <param name="number">The step's, from 1.</param>
    /// <param name="tool">Its name.</param>
    /// <param name="arguments">
    /// An anonymous object, written as a request's arguments are: lengths are mm, and a level is its name.
    /// An earlier step's answer or an <see cref="Argument"/> may stand at any depth.
    /// </param>
    public Answer Step(int number, string tool, object arguments) => RunStep(number, tool, arguments);

    /// <summary>This tool's argument as it was given, for a step to bind. A filter then finds what the steps before it made.</summary>
    [SuppressMessage("Performance", "CA1822", Justification = "A script reaches it through its context.")]
    public object Argument(string parameter) => new StepArguments.Passed(parameter);
}
