using System.Globalization;
using System.Text;
using System.Text.RegularExpressions;
using Lintel.Scripting;

namespace Lintel.Host.Sequences;

/// <summary>Reads lengths as a designer lists them: "6 m, 7.2 m, 2 x 6000 mm", or "6, 7.2, 6 m".</summary>
internal static class TypedLengths
{
    private const int Most = 1000;

    private static readonly Dictionary<string, double> Units = new(StringComparer.OrdinalIgnoreCase)
    {
        ["mm"] = 1,
        ["cm"] = 10,
        ["m"] = 1000,
        ["ft"] = 304.8,
        ["in"] = 25.4,
        ["毫米"] = 1,
        ["厘米"] = 10,
        ["米"] = 1000,
    };

    private static readonly Regex One = new(
        @"\A\s*(?:(?<times>[1-9][0-9]{0,2})\s*[xX×*@]\s*)?(?<number>[-+]?[0-9]{1,9}(?:\.[0-9]{1,9})?)\s*(?<unit>\p{L}*)\s*\z");

    /// <summary>"7,2 m" and "6,000 mm" may each be one length or two.</summary>
    private static readonly Regex TwoReadings = new(@"(?<![0-9.])[0-9]{1,3},[0-9]");

    public static List<Amount> In(string text)
    {
        var lengths = new List<Amount>();
        double? size = null;
        if (TwoReadings.IsMatch(text)) throw Refusal();
        // A number with no unit takes the next that is written.
        foreach (var piece in Enumerable.Reverse(text.Normalize(NormalizationForm.FormKC).Split(',', ';', '、')))
        {
            var match = One.Match(piece) is { Success: true } found ? found : throw Refusal();
            var number = double.Parse(match.Groups["number"].Value, CultureInfo.InvariantCulture);
            if (match.Groups["unit"].Value is { Length: > 0 } unit) size = Units.TryGetValue(unit, out var known) ? known : throw Refusal();
            var times = match.Groups["times"] is { Success: true } count ? int.Parse(count.Value, CultureInfo.InvariantCulture) : 1;
            lengths.AddRange(Enumerable.Repeat(new Amount(number == 0 ? 0 : number * size ?? throw Refusal(), 1), times));
            if (lengths.Count > Most) throw new ToolException($"A list has more than {Most} items.", "Try smaller values.");
        }

        lengths.Reverse();
        return lengths;

        ToolException Refusal() => new($"\"{text}\" is not a list of lengths with their unit.", "Type it like 6 m, 7.2 m, 2 x 6 m.");
    }
}
