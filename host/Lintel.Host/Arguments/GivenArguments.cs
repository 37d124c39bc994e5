using System.Globalization;
using Lintel.Host.Rpc;
using Lintel.Host.Tools;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Arguments;

/// <summary>Checks that a call gives what the tool asks for, no more and no less. It needs no model.</summary>
internal static class GivenArguments
{
    /// <summary>The argument or default of each parameter that has one.</summary>
    public static Dictionary<string, Input> Of(ToolFile tool, JObject arguments)
    {
        var names = tool.Parameters.Select(parameter => parameter.Name).ToList();
        if (arguments.Properties().Select(property => property.Name).Except(names)
            .FirstOrDefault(name => !(tool.HasSteps && StandIns.IsOne(name))) is { } stray)
        {
            var next = names.Count == 0 ? "It takes no arguments." : $"It takes {string.Join(", ", names)}.";
            throw Fault(
                Codes.UnknownArgument, stray, $"{tool.Name} has no parameter \"{stray}\".{Spelling.DidYouMean(stray, names)}", next);
        }

        var given = new Dictionary<string, Input>();
        foreach (var parameter in tool.Parameters)
        {
            // Null leaves an argument out, but for a value it means "clear it".
            var token = arguments[parameter.Name] is { } own && (own.Type != JTokenType.Null || parameter.Type == "value")
                ? own
                : parameter.Default;
            if (token is not null) given[parameter.Name] = new Input(token, parameter.Name, Codes.InvalidArgument);
            else if (!parameter.IsOptional)
                throw Fault(Codes.MissingArgument, parameter.Name, $"{tool.Name} needs {parameter.Name}.", "Give it.");
        }

        var declared = tool.Parameters.ToDictionary(parameter => parameter.Name);
        var ungrouped = names.Except(given.Keys).Except(tool.OneOf.SelectMany(group => group));
        if (ungrouped.FirstOrDefault(IsCalledFor) is { } lacking)
            throw Fault(Codes.MissingArgument, lacking, $"{tool.Name} needs {lacking}.", "Give it.");

        foreach (var group in tool.OneOf)
        {
            var present = group.Where(given.ContainsKey).ToList();
            var either = string.Join(" or ", group);
            if (present.Count == 0 && (declared[group[0]].When.Count == 0 || IsCalledFor(group[0])))
                throw Fault(Codes.MissingArgument, group[0], $"{tool.Name} needs {either}.", "Give one of them.");
            if (present.Count > 1)
                throw Fault(Codes.InvalidArgument, present[1], $"{tool.Name} takes {either}, but only one.", "Leave the others out.");
        }

        return given;

        // As web/src/bridge/needed.ts has it. A value of the wrong kind is the binder's to refuse.
        bool IsCalledFor(string name) => declared[name].When.Any(Holds) && !declared[name].Unless.Any(Holds);

        bool Holds(string condition)
        {
            var words = condition.Split(' ');
            if (!given.TryGetValue(words[0], out var input)) return false;
            return declared[words[0]].Type switch
            {
                var type when type == "count" || words.Length > 1 =>
                    input.Token is JValue { Type: JTokenType.Integer or JTokenType.Float } number
                    && (double)number > (words.Length > 1 ? int.Parse(words[2], CultureInfo.InvariantCulture) : 0),
                "choice" => input.IsText && input.Text() is not ("no" or "none"),
                _ => true,
            };
        }
    }

    private static ProblemException Fault(string code, string parameter, string message, string next) =>
        new(new Problem(code, message, next) { Parameter = Problem.Clip(parameter) });
}
