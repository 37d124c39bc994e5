using System.Globalization;
using System.Text;
using System.Text.RegularExpressions;
using Lintel.Scripting;

namespace Lintel.Host.Sequences;

/// <summary>Names for grids or levels, from the first ("L4"), a range ("A to D") or a list ("B1, B2").</summary>
internal static class NameSeries
{
    private const int Most = 1000;

    private static readonly Regex Through = new(@"\s+(?:to|through|thru|-)\s+|\s*(?:~|–|—|\.\.+|到|至)\s*", RegexOptions.IgnoreCase);

    /// <summary>"1-5" and "A-D" are ranges, but "1-1" and "A-1" are names.</summary>
    private static readonly Regex Hyphened = new(@"\A(?:([0-9]+)-(?!1\z)([0-9]+)|([A-Z])-([A-Z]))\z");

    /// <summary>The F of 4F does not count, and the A of 1-A does.</summary>
    private static readonly Regex Lettered = new(@"\A(?<before>.*?)(?<![A-Za-z0-9])(?<count>[A-Z]{1,2}|[a-z])\z");

    private static readonly Regex Numbered = new(@"\A(?<before>.*?)(?<count>[0-9]{1,9})(?<after>[^0-9]*)\z");

    public static IReadOnlyList<string> In(string typed, int count)
    {
        if (count > Most) throw new ToolException($"A list has more than {Most} items.", "Try smaller values.");
        var text = typed.Normalize(NormalizationForm.FormKC).Trim();
        List<string> listed = [.. text.Split(',', ';', '、').Select(name => name.Trim())];
        var ends = Hyphened.IsMatch(text) ? text.Split('-') : Through.Split(text);
        List<string>?[] readings = listed.Count > 1 || count == 1 ? [listed]
            : ends.Length == 1 ? [Counted(text, null, count, Texts.Alphabet)]
            // Many offices leave out I and O, which the length of a range shows.
            : ends.Length == 2
                ? [.. new[] { Texts.Alphabet, Texts.GridAlphabet }.Select(letters => Counted(ends[0], ends[1], count, letters))]
            : [];
        return readings.FirstOrDefault(names => names?.Count == count && !names.Contains(""))
            ?? throw new ToolException(
                $"\"{typed}\" does not give {count} names.", "Give the first, such as 1 or A, a range such as A to D, or all of them.");
    }

    private static List<string>? Counted(string first, string? last, int count, string alphabet)
    {
        var pattern = Lettered.IsMatch(first) ? Lettered : Numbered;
        var start = pattern.Match(first);
        var (from, to) = (NumberIn(start), last is null ? NumberIn(start) + count - 1 : NumberIn(pattern.Match(last)));
        if (from is not { } begin || to is not { } end || Math.Abs(end - begin) + 1 != count) return null;
        return [.. Enumerable.Range(0, count).Select(at => Spelt(begin + (at * Math.Sign(end - begin))))];

        int? NumberIn(Match name) => !name.Success ? null
            : pattern == Numbered ? int.Parse(name.Groups["count"].Value, CultureInfo.InvariantCulture)
            : name.Groups["count"].Value.ToUpperInvariant() is var letters && letters.All(alphabet.Contains)
                ? letters.Aggregate(0, (number, letter) => (number * alphabet.Length) + alphabet.IndexOf(letter) + 1)
                : null;

        string Spelt(int number)
        {
            var model = start.Groups["count"].Value;
            var counter = pattern == Numbered ? Texts.Padded(number, model[0] == '0' ? model.Length : 1) : Texts.Letters(number, alphabet);
            return $"{start.Groups["before"]}{(char.IsLower(model[0]) ? counter.ToLowerInvariant() : counter)}{start.Groups["after"]}";
        }
    }
}
