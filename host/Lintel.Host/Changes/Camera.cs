using Autodesk.Revit.DB;
using Lintel.Host.Arguments;
using Lintel.Host.Model;
using Lintel.Scripting;

namespace Lintel.Host.Changes;

/// <summary>Takes snapshots of elements. Without a window they have no shape.</summary>
internal sealed class Camera(Document document, IRevitWindow? window)
{
    // These repeat the element's identity, or differ from one run of the same change to the next.
    private static readonly HashSet<long> Ignored = IdsOf(
        "EDITED_BY", "ELEM_CATEGORY_PARAM", "ELEM_CATEGORY_PARAM_MT", "ELEM_FAMILY_AND_TYPE_PARAM", "ELEM_FAMILY_PARAM",
        "ELEM_TYPE_PARAM", "HOST_ID_PARAM", "ID_PARAM", "IFC_GUID", "IFC_TYPE_GUID", "SYMBOL_ID_PARAM", "SYMBOL_NAME_PARAM");

    private static readonly Field[] OfType = [Field.ElementName];
    private static readonly Field[] OfInstance = [Field.Family, Field.Type, Field.Level];
    private static readonly Field[] OfNamed = [Field.ElementName, .. OfInstance];

    // Revit lists parameters in no promised order.
    private static readonly Comparer<(Field Field, FieldValue Value)> ByName = Comparer<(Field Field, FieldValue Value)>.Create((a, b) =>
        string.CompareOrdinal(a.Field.Name, b.Field.Name) is not 0 and var byName ? byName
        : string.CompareOrdinal(a.Field.Key, b.Field.Key) is not 0 and var byKey ? byKey
        : string.CompareOrdinal(a.Value.ToString(), b.Value.ToString()));

    private readonly Dictionary<(long Id, StorageType Storage), Field> fields = [];

    /// <summary>Those of the element at hand. One list serves all, as a bulk edit takes a snapshot of each element three times.</summary>
    private readonly List<(Field Field, FieldValue Value)> values = [];

    /// <summary>Null if the model has no such element now.</summary>
    public Snapshot? Take(ElementId id) => document.GetElement(id) is not { } element
        ? null
        : new Snapshot(
            Elements.CategoryIdOf(element),
            element.Category?.Name ?? PaperFacts.KindOf(element) ?? element.GetType().Name,
            IfDrawable(() => PaperFacts.NameOf(element)) ?? Unreadable.NameOf(element),
            element.GetTypeId(),
            IfDrawable(() => Elements.HostOf(element)?.Id),
            ValuesOf(element),
            IfDrawable(() => AnchorsOf(element).Select(WireValues.ToVector).ToArray()) ?? [],
            window is null ? null : IfDrawable(() => PaperFacts.IsOnPaper(element) ? null : Shape.Of(element, window)),
            element is not FamilySymbol { IsActive: false })
        {
            Solid = window is null ? null : IfDrawable(() => PartSolid.Of(element, window)),
            IsType = element is ElementType,
        };

    private static HashSet<long> IdsOf(params string[] names) =>
        [.. names.Select(BuiltInNames<BuiltInParameter>.Parse).OfType<BuiltInParameter>().Select(parameter => (long)parameter)];

    /// <summary>Revit reports its own helper elements as modified too, and refuses to say where some of them are.</summary>
    private static T? IfDrawable<T>(Func<T?> draw)
        where T : class
    {
        try
        {
            return draw();
        }
        catch (Exception error) when (Unreadable.IsRefusal(error))
        {
            return null;
        }
    }

    public static IEnumerable<XYZ> AnchorsOf(Element element) => element switch
    {
        ElementType or View => [],
        Viewport viewport => [viewport.GetBoxCenter()],
        ScheduleSheetInstance schedule => [schedule.Point],
        Level level => [new XYZ(0, 0, level.ProjectElevation)],
        _ when Shape.CurveOf(element) is { IsBound: true } curve => [curve.GetEndPoint(0), curve.GetEndPoint(1)],
        { Location: LocationPoint location } => [location.Point],
        _ => element.get_BoundingBox(null) is { } box ? [box.Min, box.Max] : [],
    };

    private (Field, FieldValue)[] ValuesOf(Element element)
    {
        // An instance is named as its type, and a type is its own type. Two families may each have a type of one name.
        var isNamedAsType = Elements.TypeOf(element) is { } type && Unreadable.NameOf(element) == Unreadable.NameOf(type);
        values.Clear();
        foreach (var fact in element is ElementType ? OfType : isNamedAsType ? OfInstance : OfNamed)
            Unreadable.Try(element, () => values.Add((fact, fact.Read(element))));
        foreach (var fact in element is View ? PaperFacts.OfView : [])
            values.Add((fact, IfDrawable(() => fact.Read(element).ToString())));
        values.RemoveAll(fact => fact.Value.IsNone);

        var facts = values.Count;
        foreach (Parameter parameter in element.Parameters)
        {
            try
            {
                Add(parameter, facts);
            }
            catch (Exception error) when (Unreadable.IsRefusal(error))
            {
                Unreadable.Skip(element, error);
            }
        }

        values.Sort(facts, values.Count - facts, ByName);
        return [.. values];
    }

    private void Add(Parameter parameter, int facts)
    {
        var key = (Id: parameter.Id.ToNumber(), parameter.StorageType);
        if (Ignored.Contains(key.Id)) return;
        if (!fields.TryGetValue(key, out var field))
        {
            if (!ParameterValues.HoldsValues(parameter)) return;
            fields[key] = field = Field.Of(parameter);
        }

        if (!parameter.HasValue || ParameterValues.ReadAs(field.Kind, parameter) is not { IsNone: false } value) return;
        for (var at = 0; at < facts; at++)
        {
            if (values[at].Value == value && (field.RepeatsFact || values[at].Field.Name == field.Name)) return;
        }

        values.Add((field, value));
    }
}
