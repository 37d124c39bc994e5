using Autodesk.Revit.DB;
using Lintel.Scripting;
using Newtonsoft.Json;

namespace Lintel.Host.Skills.Checks;

/// <summary>The findings of one check that have one verdict, as web/src/bridge/run.ts describes it.</summary>
internal sealed class Breach(string skill, Words title, Verdict verdict, IReadOnlyList<Words> lines, IEnumerable<ElementId> elements)
{
    private const int MostFindings = 3;
    private const int MostElements = 50;

    public string Skill => skill;

    public string Title => title.English;

    public Verdict Verdict => verdict;

    public string Message => string.Join("\n", lines.Select(line => line.English));

    public IReadOnlyList<string> Elements { get; } = [.. elements.Distinct().Take(MostElements).Select(id => id.ToText())];

    /// <summary>What the check judges, if it blocks new elements: they have no ids to give.</summary>
    [JsonProperty(NullValueHandling = NullValueHandling.Ignore)]
    public IReadOnlyList<string>? Categories { get; init; }

    [JsonIgnore]
    public Words Summary => new($"{title.English}: {lines[0].English}", $"{title.Chinese}：{lines[0].Chinese}");

    public static Breach Failure(string skill, Words title, string cause) => new(skill, title, Verdict.Failed, [Words.Same(cause)], []);

    /// <param name="skill">Whose check it is.</param>
    /// <param name="check">The check.</param>
    /// <param name="findings">What it found.</param>
    /// <param name="spent">Ids from a rehearsal, which must not be given out.</param>
    public static IEnumerable<Breach> Of(SkillFile skill, Check check, IEnumerable<Finding> findings, ISet<ElementId> spent) =>
        findings.OrderByDescending(finding => finding.Excess).GroupBy(finding => finding.Verdict).Select(same =>
        {
            var lines = same.Take(MostFindings).Select(finding => finding.Sentence).ToList();
            if (same.Count() - lines.Count is > 0 and var more) lines.Add(new($"And {more} more like these.", $"另有 {more} 处类似情况。"));
            if (check.Advice is { } advice) lines.Add(Words.Same(advice));
            var elements = same.SelectMany(finding => finding.Elements).Where(id => !spent.Contains(id));
            return new Breach(skill.Name, skill.Title, same.Key, lines, elements)
            {
                Categories = same.Key == Verdict.Block && same.Any(finding => finding.Elements.Any(spent.Contains))
                    ? [.. check.Categories.Select(category => category.ToString())]
                    : null,
            };
        });
}
