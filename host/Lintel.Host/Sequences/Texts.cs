using System.Globalization;
using Lintel.Scripting;

namespace Lintel.Host.Sequences;

/// <summary>The texts that formulas make.</summary>
internal static class Texts
{
    public const string Alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

    /// <summary>I, O and Z would be read as digits.</summary>
    public const string GridAlphabet = "ABCDEFGHJKLMNPQRSTUVWXY";

    private const int Longest = 10_000;

    public static string Joined(IEnumerable<Term> terms) => string.Concat(terms.Select(term => term.Value)) is { Length: <= Longest } text
        ? text
        : throw new ToolException($"A formula makes a text of more than {Longest} characters.", "Try other values.");

    /// <summary>From 1, as a spreadsheet's columns go.</summary>
    public static string Letters(int number, string alphabet) => number < 1
        ? throw new ToolException($"Letters count from 1, so there is none for {number}.", "Try other values.")
        : (number > alphabet.Length ? Letters((number - 1) / alphabet.Length, alphabet) : "") + alphabet[(number - 1) % alphabet.Length];

    public static int NumberOfLetters(string letters) =>
        letters.Trim().ToUpperInvariant() is { Length: > 0 and < 6 } capitals && capitals.All(Alphabet.Contains)
            ? capitals.Aggregate(0, (number, letter) => (number * Alphabet.Length) + letter - 'A' + 1)
            : throw new ToolException($"\"{letters}\" is not a letter.", "Type it like C or AA.");

    public static string Padded(int number, int digits) =>
        number.ToString(new string('0', Math.Max(1, Math.Min(digits, 20))), CultureInfo.InvariantCulture);
}
