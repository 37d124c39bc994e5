using Autodesk.Revit.DB;
using Lintel.Scripting;

namespace Lintel.Host.Model;

/// <summary>Each parameter as the elements and types of each category have it, from one pass over the model.</summary>
internal static class FieldCensus
{
    private const int MostValues = 30;
    private const int LongestValue = 1000;

    public static IReadOnlyList<object> Of(Document document) => [.. ModelLists.ByCategory(document).SelectMany(Of)];

    private static IEnumerable<object> Of(IGrouping<string, Element> category)
    {
        var byId = new Dictionary<long, Entry>();
        var byKey = new Dictionary<string, Entry>();
        foreach (var element in category) Unreadable.Try(element, () => Count(element));
        return byKey.Values.Select(entry => entry.Listed(category.Key));

        void Count(Element element)
        {
            foreach (Parameter parameter in element.Parameters)
            {
                if (!ParameterValues.HoldsValues(parameter)) continue;
                var id = parameter.Id.ToNumber();
                if (!byId.TryGetValue(id, out var entry))
                {
                    var field = Field.Of(parameter);
                    byId[id] = entry = byKey.TryGetValue(field.Key, out var namesake) ? namesake : byKey[field.Key] = new Entry(field, id);
                }

                entry.Count(parameter, element is ElementType);
            }
        }
    }

    private sealed class Entry(Field field, long id)
    {
        private HashSet<string>? values = field.ValueKind == ValueKind.Text ? [] : null;
        private Use onInstances;
        private Use onTypes;

        public void Count(Parameter parameter, bool isType)
        {
            ref var use = ref isType ? ref onTypes : ref onInstances;
            use = new Use(true, use.HasValue || parameter.HasValue, use.IsWritable || !parameter.IsReadOnly);
            if (values is null || ParameterValues.Read(parameter) is not { Kind: ValueKind.Text } value) return;
            values.Add(value.ToString());
            if (values.Count > MostValues || value.ToString().Length > LongestValue) values = null;
        }

        public object Listed(string category)
        {
            // An instance may carry an empty copy of its type's parameter.
            var isOfType = !onInstances.IsPresent || (!onInstances.HasValue && onTypes.HasValue);
            return new
            {
                field.Key,
                field.Name,
                Category = category,
                BuiltIn = BuiltInNames<BuiltInParameter>.AllOf(id),
                field.Kind,
                Scope = isOfType ? "type" : "instance",
                IsReadOnly = !(isOfType ? onTypes : onInstances).IsWritable,
                Values = values?.OrderBy(value => value, StringComparer.OrdinalIgnoreCase).ToList(),
            };
        }
    }

    private readonly record struct Use(bool IsPresent, bool HasValue, bool IsWritable);
}
