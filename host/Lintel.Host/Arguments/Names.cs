using Autodesk.Revit.DB;
using Autodesk.Revit.DB.Architecture;
using Lintel.Host.Model;
using Lintel.Host.Rpc;
using Lintel.Scripting;

namespace Lintel.Host.Arguments;

/// <summary>
/// Finds the one level, type, room or category that a name fits, or offers the model's real ones. Never the first of several.
/// </summary>
internal static class Names
{
    private const int MostChoices = 100;

    public static Level LevelNamed(Document document, Input named) =>
        StandIns.Find("level", named, given => One(given, "level", Storeys.LowestFirst(document), level => [level.Name]));

    public static Room RoomNamed(Document document, Input named) => One(named, "room", ModelLists.RoomsIn(document), room =>
    {
        var name = Elements.NameOf(room);
        return [$"{name} {room.Number}", $"{room.Number} {name}", name, room.Number ?? ""];
    });

    /// <param name="document">The model.</param>
    /// <param name="named">A name or an id.</param>
    /// <param name="categories">What it must belong to; with none, any category will do.</param>
    public static ElementType TypeNamed(Document document, Input named, IReadOnlyCollection<string> categories)
    {
        var types = new FilteredElementCollector(document).WhereElementIsElementType().OfType<ElementType>()
            .Where(type => Elements.CategoryIdOf(type) is { } category && (categories.Count == 0 || categories.Contains(category)))
            .Where(type => Unreadable.Try(type, () => _ = type.FamilyName + type.Name))
            .OrderBy(type => type.FamilyName, StringComparer.OrdinalIgnoreCase).ThenBy(type => type.Name, StringComparer.OrdinalIgnoreCase)
            .ToList();
        var noun = categories.Count == 0 ? "type" : $"type of {string.Join(" or ", categories.Select(CategoryName))}";
        return StandIns.Find("type", named, given =>
            One(given, noun, types, type => [$"{type.FamilyName}: {type.Name}", $"{type.FamilyName}:{type.Name}", type.Name]));

        string CategoryName(string id) => types.FirstOrDefault(type => Elements.CategoryIdOf(type) == id)?.Category.Name ?? id;
    }

    public static object ThingNamed(Document document, Input named, string kind) =>
        One(named, kind.Replace('-', ' '), NamedThings.Of(document, kind));

    public static View ViewOrSheetNamed(Document document, Input named) =>
        (View)One(named, "view", [.. NamedThings.Of(document, "view"), .. NamedThings.Of(document, "sheet")]);

    public static BuiltInCategory CategoryNamed(Document document, Input named) =>
        (named.Text(200).StartsWith("OST_", StringComparison.Ordinal) ? BuiltInNames<BuiltInCategory>.Parse(named.Text()) : null)
        ?? throw Unknown(
            $"Revit has no category \"{named.Text()}\".",
            named.Text(),
            ModelLists.Categories(document).Select(each => new Choice(each.Name, each.Id)));

    public static ProblemException Unknown(string message, string given, IEnumerable<Choice> choices)
    {
        var all = choices.ToList();
        List<Choice> offered = all.Count <= MostChoices
            ? all
            : [.. all.OrderBy(each => Spelling.Distance(given, each.Label)).Take(MostChoices)];
        var hint = given.Length == 0 ? "" : Spelling.DidYouMean(given, offered.Select(choice => choice.Label));
        var next = offered.Count == 0 ? "The model has none to choose from, so add one first." : "Choose one that the model has.";
        return new ProblemException(new Problem(Codes.UnknownName, message + hint, next) { Choices = offered });
    }

    public static ProblemException Ambiguous(string given, IReadOnlyList<Choice> choices)
    {
        var message = $"\"{given}\" fits {choices.Count}: {string.Join(", ", choices.Take(5).Select(each => each.Label))}.";
        return new(new Problem(Codes.AmbiguousName, message, "Choose one.") { Choices = [.. choices.Take(MostChoices)] });
    }

    /// <summary>The candidates with exactly this name, or failing those, the ones that differ only in case or spacing.</summary>
    public static List<T> Fitting<T>(string given, IReadOnlyList<T> candidates, Func<T, string[]> namesOf)
    {
        var exact = candidates.Where(candidate => namesOf(candidate).Contains(given)).ToList();
        var folded = Spelling.Fold(given);
        return exact.Count > 0 ? exact : [.. candidates.Where(candidate => namesOf(candidate).Any(name => Spelling.Fold(name) == folded))];
    }

    /// <summary>The first of an element's names is its label.</summary>
    private static T One<T>(Input named, string noun, IReadOnlyList<T> all, Func<T, string[]> namesOf)
        where T : Element => (T)One(named, noun, Unreadable.Skipping(all, one => NamedThing.Of(one, namesOf(one))));

    private static object One(Input named, string noun, IReadOnlyList<NamedThing> candidates)
    {
        if (named.Has("id"))
        {
            var id = WireValues.Id(named.Only("id")["id"]).ToText();
            return candidates.FirstOrDefault(candidate => candidate.Id == id)?.Local
                ?? throw Unknown($"The model has no {noun} with the id {named["id"].Text()}.", "", candidates.Select(AsChoice));
        }

        var given = named.IsText ? named.Text(1000) : throw named.MustBe($"the name or {{id}} of a {noun}");
        var fitting = Fitting(given, candidates, candidate => candidate.Names);
        return fitting.Count switch
        {
            1 => fitting[0].Local,
            0 => throw Unknown($"The model has no {noun} named \"{given}\".", given, candidates.Select(AsChoice)),
            _ => throw Ambiguous(given, [.. fitting.Select(AsChoice)]),
        };

        static Choice AsChoice(NamedThing candidate) => new(candidate.Names[0], new { id = candidate.Id });
    }
}
