using Newtonsoft.Json.Linq;

namespace Lintel.Host.Rpc;

/// <summary>A run of a list's items, already written, that fits in a message.</summary>
internal sealed record Page(IReadOnlyList<JRaw> Items, int Total)
{
    public const int MostBytes = 500_000;

    /// <summary>What comes with an answer is for the first screen, so it is kept short.</summary>
    private const int MostAtFirst = 200;
    private const int MostItems = 5000;

    public static int OffsetOf(Input request) => request["offset"].Optional?.Whole() ?? 0;

    public static Page Of<T>(IReadOnlyList<T> all, int offset) =>
        From(Enumerable.Range(0, Math.Max(0, all.Count - offset)).Select(index => (object?)all[offset + index]), all.Count);

    /// <summary>It holds at least one item, so that a reader always gets on.</summary>
    public static Page From(IEnumerable<object?> rest, int total) => new(Fill(rest.Take(MostItems), MostBytes, least: 1), total);

    /// <summary>The start of a list that shares its message with other things.</summary>
    public static IReadOnlyList<JRaw> First(IEnumerable<object> all, int bytes) => Fill(all.Take(MostAtFirst), bytes, least: 0);

    private static List<JRaw> Fill(IEnumerable<object?> items, int bytes, int least)
    {
        var written = new List<JRaw>();
        foreach (var text in items.Select(Wire.Write))
        {
            bytes -= Wire.BytesOf(text) + 1;
            if (bytes < 0 && written.Count >= least) break;
            written.Add(new JRaw(text));
        }

        return written;
    }
}
