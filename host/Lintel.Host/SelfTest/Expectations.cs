using System.Globalization;
using System.Text;
using System.Text.RegularExpressions;
using Lintel.Host.Rpc;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.SelfTest;

/// <summary>
/// How a run differs from its test. It is the twin of web/src/tools/compare-result.ts, which cannot run in Revit with no page;
/// test/contract/self-test.test.ts holds the two to the same verdicts.
/// </summary>
/// <param name="isWordingCompared">False lets any text stand for any other, as when Revit speaks another language.</param>
internal sealed class Expectations(bool isWordingCompared)
{
    private const int MostRowsShown = 12;

    private static readonly string[] Kinds = ["added", "modified", "deleted"];
    private static readonly Regex Measure = new(@"^([+-]?[0-9]{1,12}(?:\.[0-9]+)?) *(mm|cm|m|ft|in|m2|m3|deg|°)\z");

    public IEnumerable<string> OfReply(JToken test, JToken reply)
    {
        if (test["refuses"] is { } refuses) return [$"refuses: expected {Shown(refuses["message"])}, but the tool ran"];
        var ofSteps = test["steps"]!.SelectMany((step, at) => step["expect"] is { } expected
            ? OfResult(expected, reply["results"]![at]!).Select(difference => $"step {at} ({step["tool"]}): {difference}")
            : []);
        return test["changes"] is { } changes ? OfChanges(changes, reply["tallies"] ?? new JArray()).Concat(ofSteps) : ofSteps;
    }

    public IEnumerable<string> OfProblem(JToken test, Problem problem)
    {
        IEnumerable<string> described =
            [problem.Message, .. (problem.Diagnostics ?? []).Select(at => $"script.cs:{at.Line}:{at.Column}: {at.Id}: {at.Message}")];
        if (test["refuses"] is not { } refuses || (problem.Step is { } step && step != (int)refuses["step"]!)) return described;
        var isRefusal = isWordingCompared
            ? problem.Message.Contains((string)refuses["message"]!)
            : problem.Code is Codes.Refused or Codes.InvalidArgument;
        return isRefusal ? [] : described.Prepend($"refuses: expected {Shown(refuses["message"])}, but got:");
    }

    private static IEnumerable<string> OfChanges(JToken expected, JToken tallies)
    {
        foreach (var kind in Kinds)
        {
            var wanted = Listed((expected[kind] as JObject ?? []).Properties().Select(each => ((string?)each.Name, (int)each.Value)));
            var direct = tallies.Where(tally => (bool)tally["isDirect"]! && (string?)tally["kind"] == kind);
            var got = Listed(direct.Select(tally => ((string?)tally["category"], (int)tally["count"]!)));
            if (wanted != got) yield return $"changes.{kind}: expected [{wanted}], but got [{got}]";
        }

        static string Listed(IEnumerable<(string? Category, int Count)> counts) => string.Join(
            ", ",
            counts.Where(each => each.Count > 0).Select(each => $"{each.Count} {each.Category}").OrderBy(x => x, StringComparer.Ordinal));
    }

    private static string Shown(JToken? value) => value switch
    {
        null => "nothing",
        JArray items => $"[{string.Join(", ", items.Take(MostRowsShown).Select(Shown))}{(items.Count > MostRowsShown ? ", …" : "")}]",
        JObject measure => $"{Wire.Write(measure["value"])} {measure["unit"]}",
        _ => Wire.Write(value),
    };

    private static bool IsNumber(JToken value) => value.Type is JTokenType.Integer or JTokenType.Float;

    /// <summary>A type may well be named "300mm", which its test reads as a measure.</summary>
    private static (double Value, string? Unit) MeasureIn(JToken cell)
    {
        if (cell is JObject) return ((double)cell["value"]!, (string?)cell["unit"]);
        if (cell.Type != JTokenType.String) return default;
        if (Measure.Match(((string)cell!).Normalize(NormalizationForm.FormKC).Trim()) is not { Success: true } match) return default;
        var number = double.Parse(match.Groups[1].Value, CultureInfo.InvariantCulture);
        return match.Groups[2].Value switch
        {
            "cm" => (number * 10, "mm"),
            "m" => (number * 1000, "mm"),
            "ft" => (number * 304.8, "mm"),
            "in" => (number * 25.4, "mm"),
            "°" => (number, "deg"),
            var unit => (number, unit),
        };
    }

    private IEnumerable<string> OfResult(JToken expected, JToken result)
    {
        var rows = new JArray(result["rows"]!.Select(row => row["cells"]));
        (string Key, JToken? Got, Func<JToken, JToken?, bool> Holds)[] checks =
        [
            ("layout", result["layout"], JToken.DeepEquals),
            ("columns", new JArray(result["columns"]!.Select(column => column["key"])), JToken.DeepEquals),
            ("total", result["total"], JToken.DeepEquals),
            ("elements", result["elements"], JToken.DeepEquals),
            ("withoutValue", result["source"]?["withoutValue"], JToken.DeepEquals),
            ("figure", result["figure"], (wanted, got) => Fits(wanted, got ?? JValue.CreateNull())),
            ("note", result["notes"], (wanted, notes) => isWordingCompared
                ? string.Join("\n", notes!.Values<string>()).Contains((string)wanted!)
                : notes!.HasValues),
            ("rows", rows, (wanted, _) => wanted.Count() == rows.Count && wanted.Zip(rows, Starts).All(fits => fits)),
        ];
        foreach (var (key, got, holds) in checks)
        {
            if (expected[key] is { } wanted && !holds(wanted, got)) yield return $"{key}: expected {Shown(wanted)}, but got {Shown(got)}";
        }

        foreach (var row in (expected["hasRows"] ?? new JArray()).Where(row => !rows.Any(cells => Starts(row, cells))))
        {
            var alike = new JArray(rows.Where(cells => Starts(new JArray(row.Take(1)), cells)));
            yield return $"hasRows: expected {Shown(row)}, but got {Shown(alike.Count > 0 ? alike : rows)}";
        }
    }

    private bool Starts(JToken wanted, JToken cells) => wanted.Count() <= cells.Count() && wanted.Zip(cells, Fits).All(fits => fits);

    private bool Fits(JToken wanted, JToken got)
    {
        if (IsNumber(wanted) && IsNumber(got)) return Math.Abs((double)wanted - (double)got) < 1e-6;
        if (!isWordingCompared && wanted.Type == JTokenType.String) return got.Type == JTokenType.String;
        if (wanted is not JObject) return JToken.DeepEquals(wanted, got);
        var (one, other) = (MeasureIn(wanted), MeasureIn(got));
        return one.Unit == other.Unit && Math.Abs(one.Value - other.Value) <= (one.Unit == "mm" ? 0.5 : 0.005);
    }
}
