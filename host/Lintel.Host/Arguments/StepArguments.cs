using Lintel.Host.Rpc;
using Lintel.Host.Sequences;
using Lintel.Host.Tools;
using Lintel.Scripting;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Arguments;

/// <summary>Writes the arguments of one step of a chain as a request's, so that the one binder checks both.</summary>
/// <param name="chain">The tool that has the step.</param>
/// <param name="given">That tool's own arguments.</param>
/// <param name="earlier">What a <c>{step}</c> among those means.</param>
internal sealed class StepArguments(ToolFile chain, JObject given, IReadOnlyList<Answer> earlier)
{
    /// <summary>A filter takes these by name or id only.</summary>
    private static readonly string[] NamedInFilters = ["level", "type", "room", "view"];

    private readonly Dictionary<string, Input> own = GivenArguments.Of(chain, given);
    private readonly Dictionary<string, string> passed = [];
    private readonly List<Answer> answers = [.. earlier];

    /// <summary>What a <c>{step}</c> means in the arguments that were written.</summary>
    public IReadOnlyList<Answer> Answers => answers;

    /// <summary>The chain's parameter that a parameter of the step was given whole.</summary>
    public string? SourceOf(string? parameter) => parameter is not null && passed.TryGetValue(parameter, out var source) ? source : null;

    public JObject Write(ToolFile tool, object arguments)
    {
        var members = new JObject();
        foreach (var (name, value) in MembersOf(arguments))
        {
            if (value is Passed argument)
            {
                passed[name] = argument.Parameter;
                if (Find(argument) is null) continue;
            }

            if (value is Term { Parameter: { } source }) passed[name] = source;
            if (value is Term { IsGiven: false }) continue;
            members[name] = Written(value, depth: 1, name, tool.Parameters.FirstOrDefault(parameter => parameter.Name == name)?.Type);
        }

        return members;
    }

    private static IEnumerable<(string Name, object? Value)> MembersOf(object value) =>
        value.GetType().Name.Contains("AnonymousType")
            ? value.GetType().GetProperties().Select(member => (member.Name, (object?)member.GetValue(value)))
            : throw new ArgumentException($"A {value.GetType().Name} cannot be passed to a tool as an argument.");

    private static JObject IdOf(Answer answer, string kind) => answer.ElementIds is { Count: 1 } ids
        ? new JObject { ["id"] = ids[0].ToText() }
        : throw new Input(null, kind, Codes.InvalidArgument).Fault($"must be exactly one element, but is {answer.ElementIds.Count}.");

    private JToken? Find(Passed argument) => chain.Parameters.Any(parameter => parameter.Name == argument.Parameter)
        ? own.TryGetValue(argument.Parameter, out var input) ? input.Token : null
        : throw new ArgumentException($"{chain.Name} has no parameter \"{argument.Parameter}\".");

    private JToken Written(object? value, int depth, string name, string? type)
    {
        if (depth > Wire.MaxDepth) throw new ArgumentException("The arguments are nested too deeply.");
        switch (value)
        {
            case null or string or bool or int or long or double:
                return Wire.Parse(Wire.Write(value));
            case Passed argument:
                return Find(argument)?.DeepClone() ?? JValue.CreateNull();
            case Term term:
                return Written(TermArguments.Plain(term, name, type), depth, name, type);
            case Answer one when type == TermArguments.InFilter:
                return IdOf(one, name);
            case Answer answer:
                answers.Add(answer);
                return new JObject { ["step"] = answers.Count - 1 };
            case object?[] items:
                return new JArray(items.Select(item => Written(item, depth + 1, name, type)));
            default:
                var members = MembersOf(value).ToList();
                var hasUnit = members.Exists(member => member.Name == "unit");
                return new JObject(members.Select(member => new JProperty(
                    member.Name, Written(member.Value, depth + 1, member.Name, TypeOf(member.Name, hasUnit)))));
        }

        static string? TypeOf(string key, bool hasUnit) =>
            NamedInFilters.Contains(key) ? TermArguments.InFilter : key == "value" && !hasUnit ? "value" : null;
    }

    public sealed record Passed(string Parameter);
}
