using System.Text.RegularExpressions;

namespace Lintel.Host.Policy;

/// <summary>
/// Knows the scripts that Lintel writes for saved steps (web/src/tools/steps-script.ts, habits/level-list.ts and sequences) by their
/// text, which is what runs. A tool's list of steps is only its author's claim.
/// </summary>
internal static class StepScripts
{
    public const string Name = "[a-z][A-Za-z0-9]*";
    public const string Text = @"""(?>[^""\\\r\n\u0085\u2028\u2029]+|\\[""\\]|\\u[0-9a-f]{4})*""";
    public const string Number = @"-?[0-9]+(?:\.[0-9]+)?(?:e[-+][0-9]+)?d?";

    private const string Argument = $@"context\.Argument\({Text}\)";
    private const string Plain = $@"{Text}|{Number}|true|false|(?:\(object\?\))?null|step_[0-9]+|{Argument}";

    // No value may touch the next: three quotes in a row would begin a raw string, and what passed here for text would be code.
    private const string Data = $@"(?>(?:(?:{Plain})(?=[, ])|new(?: object\?\[\])?[ \n]\{{|@{Name} = |[}}, \n])+)";

    private static readonly Regex Chain = new(
        $@"\A// Made from steps\.yaml\.\n"
        + $@"(?>(?:return |var step_[0-9]+ = )?context\.Step\([0-9]+, ""(?<tool>[a-z0-9_]+)"", {Data}\);\n)+\z");

    private static readonly Regex EachLevel = new(
        @"\A" + Regex.Escape(
            """
            var all_made = new List<Element>();
            foreach (var each_level in NAME.Cast<Level>().OrderBy(a_level => a_level.Elevation))
            {
                var its_answer = context.Step(1, "TOOL", new
                {
                    @NAME = new { id = each_level.Id.ToText() },
            OTHERS    });
                all_made.AddRange(its_answer.ElementIds.Select(document.GetElement).OfType<Element>());
            }

            return all_made;

            """.Replace("\r", ""))
        .Replace("NAME", Name).Replace("TOOL", "(?<tool>[a-z0-9_]+)").Replace("OTHERS", $@"(?: +@{Name} = {Argument},\n)*") + @"\z");

    /// <summary>The tools that it calls, or null if it does anything but call tools with values.</summary>
    public static IReadOnlyList<string>? CallsIn(string script) =>
        new[] { Chain, EachLevel, SequenceScripts.Form }.Select(form => form.Match(script))
            .FirstOrDefault(match => match.Success) is { } known
            ? [.. known.Groups["tool"].Captures.Cast<Capture>().Select(tool => tool.Value).Distinct()]
            : null;
}
