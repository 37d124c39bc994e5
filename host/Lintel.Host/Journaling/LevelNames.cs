namespace Lintel.Host.Journaling;

/// <summary>Follows the levels that Lintel has renamed, so that history stays with a level and not with its old name.</summary>
/// <param name="renamings">One model's applies that renamed levels and still stand.</param>
internal sealed class LevelNames(IEnumerable<Line> renamings)
{
    private readonly List<Line> inOrder = [.. renamings.OrderBy(line => line.Time, StringComparer.Ordinal)];

    /// <summary>A total of that apply, with its levels as they are called now.</summary>
    public Total Now(Total total, Line apply)
    {
        foreach (var renaming in inOrder.Where(line => string.CompareOrdinal(line.Time, apply.Time) > 0))
            total = total with { Level = After(renaming, total.Level), LevelBefore = After(renaming, total.LevelBefore) };
        return total;
    }

    private static string? After(Line renaming, string? name) =>
        name is not null && renaming.RenamedLevels!.TryGetValue(name, out var renamed) ? renamed : name;
}
