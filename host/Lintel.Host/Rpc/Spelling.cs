namespace Lintel.Host.Rpc;

/// <summary>Finds what a misspelt name may have meant. It only ever suggests.</summary>
internal static class Spelling
{
    private const int MostCompared = 80;

    /// <summary>Without regard to case or the spaces round it.</summary>
    public static string Fold(string name) => name.Trim().ToUpperInvariant();

    /// <summary>A sentence with a space before it, or nothing if no name is close.</summary>
    public static string DidYouMean(string given, IEnumerable<string> names) =>
        names.OrderBy(name => Distance(given, name)).FirstOrDefault() is { } nearest && Distance(given, nearest) <= (nearest.Length + 2) / 3
            ? $" Did you mean \"{nearest}\"?"
            : "";

    /// <summary>Levenshtein's distance. No package may be loaded into Revit for it.</summary>
    public static int Distance(string first, string second)
    {
        var (from, to) = (Head(first), Head(second));
        var row = Enumerable.Range(0, to.Length + 1).ToArray();
        foreach (var letter in from)
        {
            var diagonal = row[0]++;
            for (var column = 1; column <= to.Length; column++)
            {
                var replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
                diagonal = row[column];
                row[column] = Math.Min(replaced, Math.Min(diagonal, row[column - 1]) + 1);
            }
        }

        return row[to.Length];
    }

    private static string Head(string name) => name.Substring(0, Math.Min(name.Length, MostCompared)).ToUpperInvariant();
}
