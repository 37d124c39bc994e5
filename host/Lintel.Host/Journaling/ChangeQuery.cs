using System.Globalization;
using System.Text.RegularExpressions;
using Lintel.Host.Changes;
using Lintel.Host.Rpc;

namespace Lintel.Host.Journaling;

/// <summary>The parameters of <c>journal.changes</c>. An empty list narrows nothing.</summary>
internal sealed class ChangeQuery
{
    private const int LongestName = 500;

    /// <summary>A page is found by keeping the newest heads up to its end.</summary>
    private const int Deepest = 10_000;

    private static readonly Regex Instant = new(@"^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)\z");
    private static readonly StringComparer AnyCase = StringComparer.OrdinalIgnoreCase;

    private readonly HashSet<string> levels, categories, kinds, doors;
    private readonly string? id, person, client, from, to;
    private readonly bool isDirectOnly;

    public ChangeQuery(Input request)
    {
        request.Only(
            "model", "levels", "categories", "kinds", "from", "to", "person", "doors", "client",
            "isDirectOnly", "isUndone", "id", "elements", "offset", "limit");
        (Model, id, person, client) = (Name("model"), Name("id"), Name("person"), Name("client"));
        (levels, categories) = (Set("levels", each => each.Text(LongestName)), Set("categories", each => each.Text(LongestName)));
        (kinds, doors) = (Set("kinds", each => each.OneOf("added", "modified", "deleted")), Set("doors", each => each.OneOf(Line.Doors)));
        (from, to) = (TimeIn(request["from"]), TimeIn(request["to"]));
        if (to is not null && string.CompareOrdinal(from, to) > 0) throw request["to"].MustBe("no earlier than from");
        isDirectOnly = request["isDirectOnly"].Optional?.YesNo() ?? false;
        IsUndone = request["isUndone"].Optional?.YesNo();
        Elements = request["elements"].Optional?.Whole(0, ChangedElements.MostElements) ?? 10;
        (Offset, Limit) = (request["offset"].Optional?.Whole(0, Deepest) ?? 0, request["limit"].Optional?.Whole(1, 200) ?? 20);

        string? Name(string key) => request[key].Optional?.Text(LongestName);

        HashSet<string> Set(string key, Func<Input, string> read) =>
            new((request[key].Optional?.Items(0, 500) ?? []).Select(read), AnyCase);
    }

    public string? Model { get; }

    public bool? IsUndone { get; }

    public int Elements { get; }

    public int Offset { get; }

    public int Limit { get; }

    public bool Fits(ChangeKind kind, bool isDirect, string? category, string categoryName) =>
        (isDirect || !isDirectOnly) && Allows(kinds, kind.ToString()) && (Allows(categories, category) || Allows(categories, categoryName));

    public bool Fits(Total total) =>
        Fits(total.Kind, total.IsDirect, total.Category, total.CategoryName)
        && (Allows(levels, total.Level) || Allows(levels, total.LevelBefore));

    /// <summary>Only its having no level keeps it out. A type's change, for one, shows on every level.</summary>
    public bool MayFit(Total total) => levels.Count > 0 && total is { IsDirect: true, Level: null, LevelBefore: null }
        && Fits(total.Kind, total.IsDirect, total.Category, total.CategoryName);

    public bool Overlaps(string first, string last) =>
        string.CompareOrdinal(from, last) <= 0 && (to is null || string.CompareOrdinal(first, to) < 0);

    public bool IsAbout(Line fact) => Overlaps(fact.Time, fact.Time) && (id is null || id == fact.Id);

    public bool IsBy(Line fact) => Allows(doors, fact.Door) && Holds(fact.Person, person) && Holds(fact.Client, client);

    private static bool Allows(HashSet<string> wanted, string? name) => wanted.Count == 0 || (name is not null && wanted.Contains(name));

    private static bool Holds(string? name, string? part) => part is null || Run.Has(name, part);

    private static string? TimeIn(Input time)
    {
        const string wanted = "a time with its zone, such as 2026-03-02T00:00:00+08:00";
        if (time.IsAbsent) return null;
        return DateTimeOffset.TryParse(time.Text(Instant, wanted), CultureInfo.InvariantCulture, DateTimeStyles.None, out var instant)
            ? Line.TimeOf(instant.UtcDateTime)
            : throw time.MustBe(wanted);
    }
}
