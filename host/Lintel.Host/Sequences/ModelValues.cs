using Autodesk.Revit.DB;
using Lintel.Host.Arguments;
using Lintel.Host.Rpc;
using Lintel.Scripting;
using static Autodesk.Revit.DB.BuiltInParameter;

namespace Lintel.Host.Sequences;

/// <summary>Works out what formulas ask of elements, as the model stands at their step.</summary>
internal sealed class ModelValues(Document document)
{
    private static readonly Dictionary<string, BuiltInParameter[]> Sizes = new()
    {
        ["width"] = [WALL_ATTR_WIDTH_PARAM, FAMILY_WIDTH_PARAM, RBS_CURVE_WIDTH_PARAM],
        ["height"] = [WALL_USER_HEIGHT_PARAM, FAMILY_HEIGHT_PARAM, RBS_CURVE_HEIGHT_PARAM],
        ["thickness"] = [WALL_ATTR_WIDTH_PARAM, FLOOR_ATTR_DEFAULT_THICKNESS_PARAM],
        ["length"] = [CURVE_ELEM_LENGTH],
    };

    public object Of(string function, Term[] terms) => (function, terms) switch
    {
        ("given", [var term]) => term.IsGiven,
        ("count", [var list]) => new Amount(ItemsOf(list).Count),
        ("first", [var list]) => Item(ItemsOf(list), 1),
        ("last", [var list]) => Item(ItemsOf(list), ItemsOf(list).Count),
        ("item", [var list, var number]) => Item(ItemsOf(list), Arithmetic.Whole(number.As<Amount>())),
        ("all", _) => Made.Of(terms.Where(term => term.IsGiven).SelectMany(IdsOf)),
        ("made", [{ Value: Made { Rounds: null, Ids.Count: 0 } neverRun }, _]) => neverRun,
        ("made", [var step, var key]) => step.As<Made>().Rounds is { } rounds && rounds.TryGetValue($"{key.Value}", out var made)
            ? made
            : throw new ToolException($"There was no round {key.Value}.", "Correct the sequence."),
        ("figure", [var step, var kind]) => Measured(step.As<Made>().Answer.Figure ?? default, kind.As<string>())
            ?? throw new ToolException($"The step that it names has no figure of the kind {kind.Value}.", "Correct the sequence."),
        ("read", [var owner, var key, var kind]) => Read(One(owner), key.As<string>(), kind.As<string>()),
        ("nothing", _) => new Term(null, "a value"),
        ("repeated", [var value, var times]) => SettingOut.Repeated(value, Arithmetic.Whole(times.As<Amount>())),
        ("series", [var text, var count]) => Items.Of(NameSeries.In(text.As<string>(), Arithmetic.Whole(count.As<Amount>()))),
        ("outline", [var points, var outwards]) =>
            SettingOut.Outline([.. ItemsOf(points).All.Select(point => point.As<Place>())], outwards.As<Amount>().Number),
        ("levelsBetween", [var low, var high]) => SettingOut.LevelsBetween(document, low.As<Amount>().Number, high.As<Amount>().Number),
        ("reach", [var owner, var way]) => SettingOut.Reach(One(owner), way.As<Amount>().Number) ?? throw Lacks(One(owner), "location"),
        ("==" or "!=", [{ Value: Made or Named } one, var other]) => IdsOf(one).ToHashSet().SetEquals(IdsOf(other)) == (function == "=="),
        _ => Arithmetic.Of(function, terms),
    };

    public object Part(Term owner, string name) => (owner.Value, name) switch
    {
        (Row row, _) => row.Cell(name),
        (Place place, "x") => new Amount(place.X, 1),
        (Place place, "y") => new Amount(place.Y, 1),
        (Place { Z: { } z }, "z") => new Amount(z, 1),
        _ => PartOf(One(owner), name),
    };

    public Items ItemsOf(Term list)
    {
        if (list.Value is Items items) return items;
        var ids = IdsOf(list);
        return new(ids.Count, at => new Term(Made.Of([ids[at]])));
    }

    public IReadOnlyList<ElementId> IdsOf(Term elements) => elements.Value switch
    {
        Named { IsLevel: true } level => [Names.LevelNamed(document, AsInput(level.Name)).Id],
        Named type => [Names.TypeNamed(document, AsInput(type.Name), []).Id],
        _ => elements.As<Made>().Ids,
    };

    private static Input AsInput(string text) => new(text, "name", Codes.InvalidArgument);

    private static Term Item(Items list, int number) => number >= 1 && number <= list.Count
        ? list.At(number - 1)
        : throw new ToolException($"There is no item {number} among {list.Count}.", "Try other values.");

    private static object? Measured(FieldValue value, string kind) =>
        kind == "text" ? value.ToString()
        : !value.Kind.ToString().Equals(kind, StringComparison.OrdinalIgnoreCase) ? null
        : value.Kind == ValueKind.YesNo ? value.Number != 0
        : Amount.Of(value);

    private static object PartOf(Element element, string name) => name switch
    {
        "name" => Elements.NameOf(element),
        "elevation" => element is Level level ? Length(level.Elevation) : null,
        "start" or "end" => (element is Grid grid ? grid.Curve : (element.Location as LocationCurve)?.Curve) is { IsBound: true } curve
            ? InPlan(curve.GetEndPoint(name == "start" ? 0 : 1))
            : null,
        "location" => element.Location is LocationPoint at ? InPlan(at.Point) : null,
        _ => (object?)SizeOf(element, Sizes[name]),
    } ?? throw Lacks(element, name);

    private static Amount? SizeOf(Element element, BuiltInParameter[] sizes) => Field.WithTypes([element])
        .SelectMany(owner => sizes.Select(owner.get_Parameter))
        .FirstOrDefault(size => size is { HasValue: true, StorageType: StorageType.Double }) is { } found ? Length(found.AsDouble()) : null;

    private static Amount Length(double feet) => Amount.Of(FieldValue.Length(feet));

    private static Place InPlan(XYZ point) => new(Length(point.X).Number, Length(point.Y).Number);

    private static ToolException Lacks(Element element, string what) =>
        new($"{ParameterWriter.Label(element)} has no \"{what}\" that this step can use.", "Choose another.");

    private object Read(Element element, string key, string kind) =>
        Measured(FieldKeys.Find(document, AsInput(key), [element]).Read(element), kind) ?? throw Lacks(element, key);

    private Element One(Term term) => IdsOf(term).Select(document.GetElement).OfType<Element>().ToList() is var found && found.Count == 1
        ? found[0]
        : throw new ToolException($"A formula needs exactly one element, and has {found.Count}.", "Try other values.");
}
