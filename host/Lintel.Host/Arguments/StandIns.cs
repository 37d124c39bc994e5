using Lintel.Host.Rpc;
using Lintel.Host.Tools;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Arguments;

/// <summary>
/// This project's levels and types, for names that a sequence's steps bring from another. They are its arguments <c>level:NAME</c>
/// and <c>type:NAME</c>, and hold on this thread until this is disposed.
/// </summary>
internal sealed class StandIns : IDisposable
{
    [ThreadStatic]
    private static StandIns? current;

    private readonly StandIns? outer = current;
    private readonly JObject arguments;
    private readonly bool isInSequence;

    public StandIns(ToolFile tool, JObject arguments)
    {
        (this.arguments, isInSequence) = (tool.HasSteps ? arguments : [], tool.HasSteps || outer?.isInSequence == true);
        current = this;
    }

    public static bool IsOne(string argument) =>
        argument.StartsWith("level:", StringComparison.Ordinal) || argument.StartsWith("type:", StringComparison.Ordinal);

    /// <summary>Looks up what stands in for the name, or else the name. A failure says which argument would mend it.</summary>
    public static T Find<T>(string kind, Input named, Func<Input, T> find)
    {
        if (current is not { isInSequence: true } || !named.IsText) return find(named);
        var argument = $"{kind}:{named.Text()}";
        try
        {
            return find(current.Given(argument) is { } given ? named with { Token = given } : named);
        }
        catch (ProblemException error) when (error.Problem.Code is Codes.UnknownName or Codes.AmbiguousName)
        {
            throw new ProblemException(error.Problem with { StandIn = argument });
        }
    }

    public void Dispose() => current = outer;

    private JToken? Given(string argument) => outer?.Given(argument) ?? arguments[argument];
}
