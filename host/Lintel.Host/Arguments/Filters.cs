using Autodesk.Revit.DB;
using Autodesk.Revit.DB.Architecture;
using Lintel.Compiling;
using Lintel.Host.Model;
using Lintel.Host.Rpc;
using Lintel.Scripting;

namespace Lintel.Host.Arguments;

/// <summary>Narrows a list of elements. Each part of an <c>and</c> sees only what the parts before it left.</summary>
internal sealed class Filters(Document document, TestedFields tested, Func<Input, View>? viewOf = null)
{
    private static readonly string[] Kinds =
        ["category", "ids", "level", "type", "room", "view", "and", "or", "not", "field", "host", "has"];

    /// <summary>What could not be tested passes no filter, not even its opposite.</summary>
    private readonly HashSet<ElementId> untested = [];

    /// <summary>Searches the categories that the filter names, sheets and annotation too, or else the building's elements.</summary>
    public IReadOnlyList<Element> InModel(Input filter)
    {
        var categories = CategoriesOf(filter);
        var start = categories.Count == 0
            ? Elements.InModel(document)
            : categories.SelectMany(category => new FilteredElementCollector(document).OfCategory(category).WhereElementIsNotElementType())
                .Where(element => !Paper.IsHidden(element));
        return Within([.. start], filter);
    }

    public IReadOnlyList<Element> Within(IReadOnlyList<Element> elements, Input filter)
    {
        var passed = Narrow(elements, filter, []);
        return untested.Count == 0 ? passed : Keep(passed, element => !untested.Contains(element.Id));
    }

    private static string KindOf(Input filter)
    {
        var kind = Kinds.FirstOrDefault(filter.Has) ?? throw filter.Only(Kinds).MustBe($"a filter, with one of {string.Join(", ", Kinds)}");
        filter.Only(kind == "field" ? ["field", "is", "value"] : [kind]);
        return kind;
    }

    private List<Element> Keep(IEnumerable<Element> elements, Func<Element, bool> test)
    {
        var kept = new List<Element>();
        foreach (var element in elements)
        {
            Watchdog.Check();
            try
            {
                if (test(element)) kept.Add(element);
            }
            catch (Exception error) when (Unreadable.IsRefusal(error))
            {
                Unreadable.Skip(element, error);
                untested.Add(element.Id);
            }
        }

        return kept;
    }

    /// <param name="elements">What is left so far.</param>
    /// <param name="filter">The test.</param>
    /// <param name="categories">What the enclosing filters confine it to, in which a type's name is looked up.</param>
    private IReadOnlyList<Element> Narrow(IReadOnlyList<Element> elements, Input filter, IReadOnlyList<BuiltInCategory> categories)
    {
        Watchdog.Check();
        var kind = KindOf(filter);
        var operand = filter[kind];
        switch (kind)
        {
            case "and":
                var confined = CategoriesOf(filter) is { Count: > 0 } named ? named : categories;
                // Categories go first and fields last, so that a display name is looked up among the elements meant.
                var parts = operand.Items().OrderBy(part => CategoriesOf(part).Count > 0 ? -1 : Array.IndexOf(Kinds, KindOf(part)));
                return parts.Aggregate(elements, (left, part) => Narrow(left, part, confined));
            case "or":
                var passed = operand.Items().SelectMany(part => Narrow(elements, part, categories))
                    .Select(element => element.Id).ToHashSet();
                return Keep(elements, element => passed.Contains(element.Id));
            case "not":
                var failed = Narrow(elements, operand, categories).Select(element => element.Id).ToHashSet();
                return Keep(elements, element => !failed.Contains(element.Id));
            case "field":
                return ByField(elements, filter);
            case "level":
                var level = Names.LevelNamed(document, operand).Id;
                return Testing(Field.Level, elements, element => Elements.LevelOf(element) is { } own ? own.Id == level : null);
            case "room":
                var room = Names.RoomNamed(document, operand).Id;
                return ByRooms(elements, rooms => rooms.Any(each => each.Id == room));
            case "host":
                return ByHost(elements, operand);
            case "has":
                return ByContents(elements, operand);
            default:
                return Keep(elements, TestOf(kind, operand, categories));
        }
    }

    private Func<Element, bool> TestOf(string kind, Input operand, IReadOnlyList<BuiltInCategory> categories)
    {
        switch (kind)
        {
            case "category":
                var category = (long)Names.CategoryNamed(document, operand);
                return element => element.Category?.Id.ToNumber() == category;
            case "view":
                var view = viewOf?.Invoke(operand) ?? (View)Names.ThingNamed(document, operand, "view");
                return ToolLibrary.ViewGraphics.Shows(view);
            case "type":
                var type = Names.TypeNamed(
                    document, operand, [.. categories.Select(each => BuiltInNames<BuiltInCategory>.Of((long)each)!)]).Id;
                return element => element.GetTypeId() == type || element.Id == type;
            default:
                var ids = operand.Items().Select(WireValues.Id).ToHashSet();
                return element => ids.Contains(element.Id);
        }
    }

    private List<Element> ByField(IReadOnlyList<Element> elements, Input filter)
    {
        Comparisons.NameIn(filter);
        // "Pipes over 50 mm" has an answer in a model without pipes, though nothing there has a diameter.
        if (elements.Count == 0 && FieldKeys.IsBuiltIn(filter["field"].Text())) return [];
        var field = FieldKeys.Find(document, filter["field"], elements);
        var test = Comparisons.TestOf(document, field, filter);
        var comparison = Comparisons.NameIn(filter);
        if (comparison is "=" or "!=" && filter["value"].IsText && OptionNames.NumberOf(field.Key, filter["value"].Text()) is { } option)
        {
            return Testing(field, elements, element =>
                field.ParameterOf(element) is { HasValue: true } held ? (held.AsInteger() == option) == (comparison == "=") : null);
        }

        // A door is in the rooms on both its sides, so it is outside the kitchen only if neither is the kitchen.
        if (field.Equals(Field.Room) && comparison is not ("empty" or "placeholder"))
            return ByRooms(elements, rooms => comparison == "!=" ? rooms.All(Fits) : rooms.Any(Fits));
        return Testing(field, elements, element => field.Read(element) is { IsNone: false } value ? test(value) : null, test(default));

        bool Fits(Room room) => test(Elements.NameOf(room));
    }

    private List<Element> ByRooms(IReadOnlyList<Element> elements, Func<List<Room>, bool> test) =>
        Testing(Field.Room, elements, element => Elements.RoomsOf(element).ToList() is { Count: > 0 } rooms ? test(rooms) : null);

    /// <summary>The test gives null for an element that has no value, and those are counted.</summary>
    private List<Element> Testing(Field field, IReadOnlyList<Element> elements, Func<Element, bool?> test, bool passesWithout = false)
    {
        var lacking = new List<Element>();
        var passed = Keep(elements, element =>
        {
            if (test(element) is { } passes) return passes;
            lacking.Add(element);
            return passesWithout;
        });
        tested.Add(field, elements, lacking);
        return passed;
    }

    /// <summary>Each host is tested once, however many elements it holds.</summary>
    private List<Element> ByHost(IReadOnlyList<Element> elements, Input filter)
    {
        var hosts = new Dictionary<ElementId, Element>();
        var hosted = Keep(elements, element => Elements.HostOf(element) is not null);
        foreach (var host in hosted.Select(Elements.HostOf).OfType<Element>()) hosts[host.Id] = host;
        var inner = new Filters(document, tested, viewOf);
        var passed = inner.Within([.. hosts.Values], filter).Select(host => host.Id).ToHashSet();
        untested.UnionWith(hosted.Where(element => inner.untested.Contains(Elements.HostOf(element)!.Id)).Select(element => element.Id));
        return Keep(hosted, element => passed.Contains(Elements.HostOf(element)!.Id));
    }

    /// <summary>The model is searched once for the contents, and each of them names what holds it.</summary>
    private List<Element> ByContents(IReadOnlyList<Element> elements, Input filter)
    {
        var inner = new Filters(document, tested, viewOf);
        var holders = HoldersOf(inner.InModel(filter));
        untested.UnionWith(HoldersOf(inner.untested.Select(id => document.GetElement(id))).Except(holders));
        return Keep(elements, element => holders.Contains(element.Id));

        static HashSet<ElementId> HoldersOf(IEnumerable<Element> contents)
        {
            var all = new HashSet<ElementId>();
            foreach (var each in contents) Unreadable.Try(each, () => all.UnionWith(Elements.HoldersOf(each)));
            return all;
        }
    }

    /// <summary>The categories outside which nothing passes; none if the filter sets no such bound.</summary>
    private List<BuiltInCategory> CategoriesOf(Input filter) => KindOf(filter) switch
    {
        "category" => [Names.CategoryNamed(document, filter["category"])],
        "and" => filter["and"].Items().Select(CategoriesOf).FirstOrDefault(part => part.Count > 0) ?? [],
        "or" when filter["or"].Items().Select(CategoriesOf).ToList() is var parts && parts.All(part => part.Count > 0) =>
            [.. parts.SelectMany(part => part).Distinct()],
        _ => [],
    };
}
