using Autodesk.Revit.DB;
using Autodesk.Revit.DB.Architecture;
using Lintel.Scripting;

namespace Lintel.ToolLibrary;

public sealed record ElementGroup(FieldValue Label, IReadOnlyList<Element> Elements);

public static class Grouping
{
    private const string Separator = " · ";

    public static Column Heading(IReadOnlyList<Field> fields) =>
        new(string.Join(Separator, fields.Select(field => field.Key)), string.Join(Separator, fields.Select(field => field.Name)));

    /// <summary>A group for each set of values, in their order. Those with no value come last.</summary>
    public static IEnumerable<ElementGroup> By(IReadOnlyList<Field> fields, IReadOnlyList<Element> elements, FieldReader reader)
    {
        if (elements.Count == 0) return [];
        var splits = fields.Select(field => (Label: Labeller(field, elements, reader), Key: Ordering.KeyFor(field, elements[0].Document)));
        IEnumerable<(FieldValue[] Labels, IEnumerable<Element> Members)> groups = [([], elements)];
        foreach (var (label, key) in splits)
        {
            groups = groups.SelectMany(outer => outer.Members.GroupBy(label)
                .OrderBy(inner => inner.Key.IsNone)
                .ThenBy(inner => key(inner.Key))
                .Select(inner => (outer.Labels.Append(inner.Key).ToArray(), inner.AsEnumerable())));
        }

        return groups.Select(group => new ElementGroup(Join(group.Labels), [.. group.Members]));
    }

    private static FieldValue Join(FieldValue[] labels) =>
        labels.Length == 1 ? labels[0] : string.Join(Separator, labels.Select(label => label.IsNone ? "–" : label.ToString()));

    private static Func<Element, FieldValue> Labeller(Field field, IReadOnlyList<Element> elements, FieldReader reader)
    {
        if (field.Equals(Field.Room)) return RoomLabeller(elements);
        if (field.Equals(Field.Category)) return CategoryLabeller(elements);

        // Imported doors of one size differ in their last digits.
        return element => reader.Read(field, element) is var value && value.Kind == ValueKind.Length
            ? value.WithNumber(Math.Round(value.Number, 1))
            : value;
    }

    /// <summary>A translated Revit may give two categories one name. They are two groups, told apart by their ids.</summary>
    private static Func<Element, FieldValue> CategoryLabeller(IReadOnlyList<Element> elements)
    {
        var namesakes = elements.GroupBy(Elements.CategoryIdOf, (_, same) => same.First()).ToLookup(Field.Category.Read);
        return element => Field.Category.Read(element) is var name && namesakes[name].Count() > 1
            ? $"{name} ({Elements.CategoryIdOf(element)})"
            : name;
    }

    /// <summary>Two rooms called Office are two groups, told apart by their numbers.</summary>
    private static Func<Element, FieldValue> RoomLabeller(IReadOnlyList<Element> elements)
    {
        var roomOf = new Dictionary<ElementId, Room>();
        foreach (var element in elements)
        {
            if (Elements.RoomsOf(element).FirstOrDefault() is { } room) roomOf[element.Id] = room;
        }

        var namesakes = roomOf.Values.GroupBy(room => room.Id, (_, same) => same.First()).ToLookup(Elements.NameOf);
        return element => !roomOf.TryGetValue(element.Id, out var room) ? null
            : namesakes[Elements.NameOf(room)].Count() > 1 ? $"{Elements.NameOf(room)} {room.Number}"
            : Elements.NameOf(room);
    }
}
