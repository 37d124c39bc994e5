namespace Lintel.Host.Journaling;

/// <summary>Adds up the changes that stand. An element counts once for each apply that changed it.</summary>
internal sealed class ChangeSums
{
    private const int MostRows = 200;

    private readonly Dictionary<Name, long> kinds = [], levels = [], categories = [], people = [];
    private readonly Dictionary<Actor, long> actors = [];

    public long Elements { get; private set; }

    public object ByKind => Rows(kinds);

    public object ByLevel => Rows(levels);

    public object ByCategory => Rows(categories);

    public object ByPerson => Rows(people);

    public object Actors =>
        Largest(actors).Select(each => new { each.Key.Person, each.Key.Door, each.Key.Client, Count = each.Value }).ToList();

    public void Add(Line fact, IEnumerable<Total> totals)
    {
        foreach (var total in totals)
        {
            Elements += total.Count;
            Count(kinds, new(total.Kind.ToString().ToLowerInvariant()), total);
            Count(levels, new(total.Level), total);
            Count(categories, new(total.CategoryName), total);
            Count(people, new(fact.Person), total);
            Count(actors, new(fact.Person, fact.Door, fact.Client), total);
        }
    }

    private static void Count<T>(Dictionary<T, long> sums, T key, Total total)
        where T : notnull =>
        sums[key] = (sums.TryGetValue(key, out var sum) ? sum : 0) + total.Count;

    private static IEnumerable<KeyValuePair<T, long>> Largest<T>(Dictionary<T, long> sums)
        where T : notnull =>
        sums.OrderByDescending(each => each.Value).Take(MostRows);

    private static IEnumerable<object> Rows(Dictionary<Name, long> sums) =>
        Largest(sums).Select(each => new { Name = each.Key.Text, Count = each.Value });

    private readonly record struct Name(string? Text);

    private readonly record struct Actor(string? Person, string? Door, string? Client);
}
