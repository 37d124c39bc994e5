using System.Text.RegularExpressions;
using Lintel.Host.Rpc;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Skills.Checks;

/// <summary>A fenced block that holds a check. It has either the check or the fault that keeps it from being read.</summary>
/// <param name="From">The line of its opening fence, from 0.</param>
/// <param name="To">The line after its closing fence.</param>
/// <param name="Check">What it says.</param>
/// <param name="Fault">Why that could not be read.</param>
internal sealed record CheckBlock(int From, int To, Check? Check, string? Fault)
{
    private const int Deepest = 16;
    private const RegexOptions AnyCase = RegexOptions.IgnoreCase | RegexOptions.CultureInvariant;

    private static readonly JsonLoadSettings Strict = new() { DuplicatePropertyNameHandling = DuplicatePropertyNameHandling.Error };
    private static readonly Regex Fence = new(@"^\s*(?>(`{3,}|~{3,}))([^`]*)$");
    private static readonly Regex Label = new(@"^(json\s+)?(lintel[-_ ]?)?check\b", AnyCase);
    private static readonly Regex CheckKey = new(@"[""'“”]check[""'“”]\s*[:：]", AnyCase);
    private static readonly Regex Unfenced = new(@"[""“”]check[""“”]\s*[:：]\s*[""“”](range|pattern|spacing|edge)", AnyCase);
    private static readonly Regex Lookalike = new("[“”‘’，：｛｝]");

    /// <param name="markdown">With plain line ends.</param>
    public static IEnumerable<CheckBlock> AllIn(string markdown)
    {
        var lines = markdown.Split('\n');
        foreach (var (from, end, label) in FencesIn(lines))
        {
            var json = string.Join("\n", lines, from + 1, end - from - 1);
            // An author who labels it json, or not at all, still means it to be run.
            if (Label.IsMatch(label) || (label is "" or "json" or "jsonc" && CheckKey.IsMatch(json)))
                yield return Read(from, Math.Min(end + 1, lines.Length), json);
        }
    }

    /// <summary>True if a check has no fence, or one that is mistyped: a Chinese keyboard gives ··· for the backticks.</summary>
    public static bool IsAnyUnfenced(string markdown)
    {
        var lines = markdown.Split('\n');
        foreach (var (from, end, _) in FencesIn(lines).ToList()) Array.Clear(lines, from, end - from);
        return Unfenced.IsMatch(string.Join("\n", lines));
    }

    public CheckBlock Broken(string cause) =>
        this with { Check = null, Fault = Problem.Clip($"The check at line {From + 1} cannot be read: {cause}") };

    private static IEnumerable<(int From, int End, string Label)> FencesIn(string[] lines)
    {
        for (var from = 0; from < lines.Length; from++)
        {
            if (Fence.Match(lines[from]) is not { Success: true } opening) continue;
            var fence = opening.Groups[1].Value;
            var end = Array.FindIndex(lines, from + 1, line => line.Contains(fence) && line.Trim().Trim(fence[0]).Length == 0);
            if (end < 0) end = lines.Length;
            yield return (from, end, opening.Groups[2].Value.Trim().ToLowerInvariant());
            from = end;
        }
    }

    private static CheckBlock Read(int from, int to, string json)
    {
        var block = new CheckBlock(from, to, null, null);
        try
        {
            using var reader = Wire.ReaderOf(json, Deepest);
            var data = JToken.ReadFrom(reader, Strict);
            while (reader.Read())
            {
                if (reader.TokenType != JsonToken.Comment) return block.Broken("A block holds one check.");
            }

            return block with { Check = Check.Read(new Input(data, "", Codes.InvalidSkill)) };
        }
        catch (JsonException error)
        {
            var advice = error.Message.Contains("escape") ? @" In JSON, write each \ twice."
                : Lookalike.IsMatch(json) ? " Type plain quotation marks, commas and colons."
                : "";
            return block.Broken($"It is not JSON. {error.Message}{advice}");
        }
        catch (ProblemException error)
        {
            return block.Broken(error.Message);
        }
    }
}
