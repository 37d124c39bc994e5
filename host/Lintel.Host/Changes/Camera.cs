using Autodesk.Revit.DB;
using Lintel.Host.Arguments;
using Lintel.Host.Model;
using Lintel.Scripting;

namespace Lintel.Host.Changes;

/// <summary>Takes snapshots of elements.</summary>
internal sealed class Camera(Document document, IRevitWindow window)
{
    // These repeat the element's identity, or differ from one run of the same change to the next.
    private static readonly HashSet<long> Ignored = IdsOf(
        "EDITED_BY", "ELEM_CATEGORY_PARAM", "ELEM_CATEGORY_PARAM_MT", "ELEM_FAMILY_AND_TYPE_PARAM", "ELEM_FAMILY_PARAM",
        "ELEM_TYPE_PARAM", "HOST_ID_PARAM", "ID_PARAM", "IFC_GUID", "IFC_TYPE_GUID", "SYMBOL_ID_PARAM", "SYMBOL_NAME_PARAM");

    private readonly Dictionary<long, Field> fields = [];

    /// <summary>Null if the model has no such element now.</summary>
    public Snapshot? Take(ElementId id) => document.GetElement(id) is not { } element
        ? null
        : new Snapshot(
            Elements.CategoryIdOf(element),
            element.Category?.Name ?? element.GetType().Name,
            Unreadable.NameOf(element),
            element.GetTypeId(),
            ValuesOf(element),
            IfDrawable(() => AnchorsOf(element).Select(WireValues.ToVector).ToArray()) ?? [],
            IfDrawable(() => Shape.Of(element, window)),
            element is not FamilySymbol { IsActive: false });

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

    private static IEnumerable<XYZ> AnchorsOf(Element element) => element switch
    {
        ElementType => [],
        Level level => [new XYZ(0, 0, level.ProjectElevation)],
        _ when Shape.CurveOf(element) is { IsBound: true } curve => [curve.GetEndPoint(0), curve.GetEndPoint(1)],
        { Location: LocationPoint location } => [location.Point],
        _ => element.get_BoundingBox(null) is { } box ? [box.Min, box.Max] : [],
    };

    private (Field, FieldValue)[] ValuesOf(Element element)
    {
        // An instance is named as its type, and a type is its own type. Two families may each have a type of one name.
        var isNamedAsType = Elements.TypeOf(element) is { } type && Unreadable.NameOf(element) == Unreadable.NameOf(type);
        Field[] applicable = element is ElementType ? [Field.ElementName]
            : isNamedAsType ? [Field.Family, Field.Type, Field.Level]
            : [Field.ElementName, Field.Family, Field.Type, Field.Level];
        var facts = new List<(Field Field, FieldValue Value)>();
        foreach (var fact in applicable) Unreadable.Try(element, () => facts.Add((fact, fact.Read(element))));
        facts.RemoveAll(fact => fact.Value.IsNone);

        var values = new List<(Field Field, FieldValue Value)>();
        foreach (Parameter parameter in element.Parameters) Unreadable.Try(element, () => Add(parameter));

        // Revit lists parameters in no promised order.
        var sorted = values.OrderBy(each => each.Field.Name, StringComparer.Ordinal).ThenBy(each => each.Field.Key, StringComparer.Ordinal);
        return [.. facts, .. sorted];

        void Add(Parameter parameter)
        {
            var id = parameter.Id.ToNumber();
            if (Ignored.Contains(id) || !ParameterValues.HoldsValues(parameter)) return;
            if (ParameterValues.Read(parameter) is not { IsNone: false } value) return;
            if (!fields.TryGetValue(id, out var field)) fields[id] = field = Field.Of(parameter);
            var isEcho = facts.Exists(fact => fact.Value == value && (field.RepeatsFact || fact.Field.Name == field.Name));
            if (!isEcho) values.Add((field, value));
        }
    }
}
