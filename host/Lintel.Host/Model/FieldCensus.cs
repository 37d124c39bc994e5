using Autodesk.Revit.DB;
using Lintel.Scripting;

namespace Lintel.Host.Model;

/// <summary>Each parameter as the elements and types of each category have it, from one pass over the model.</summary>
internal static class FieldCensus
{
    private const int MostValues = 30;
    private const int LongestValue = 1000;

    public static IReadOnlyList<object> Of(Document document)
    {
        var categories = new Dictionary<string, Entries>();
        foreach (var element in ModelLists.WithTypes(document))
        {
            var category = Elements.CategoryIdOf(element)!;
            if (!categories.TryGetValue(category, out var entries)) categories[category] = entries = new Entries();
            Unreadable.Try(element, () => entries.Count(element));
        }

        return [.. categories.SelectMany(category => category.Value.Listed(category.Key))];
    }

    /// <summary>Those of one category.</summary>
    private sealed class Entries
    {
        private readonly Dictionary<long, Entry> byId = [];
        private readonly Dictionary<string, Entry> byKey = [];

        public IEnumerable<object> Listed(string category) => byKey.Values.Select(entry => entry.Listed(category));

        public void Count(Element element)
        {
            foreach (Parameter parameter in element.Parameters)
            {
                var id = parameter.Id.ToNumber();
                if (!byId.TryGetValue(id, out var entry))
                {
                    if (!ParameterValues.HoldsValues(parameter)) continue;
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
