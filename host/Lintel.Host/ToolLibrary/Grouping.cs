using Autodesk.Revit.DB;
using Autodesk.Revit.DB.Architecture;
using Lintel.Host.Model;
using Lintel.Scripting;

namespace Lintel.ToolLibrary;

public sealed record ElementGroup(FieldValue Label, IReadOnlyList<Element> Elements);

public static class Grouping
{
    private const string Separator = " · ";

    public static Column Heading(IReadOnlyList<Field> fields) =>
        new(string.Join(Separator, fields.Select(field => field.Key)), string.Join(Separator, fields.Select(field => field.Name)));

    /// <summary>A group for each set of values, in their order. Those with no value come last. A door is in both its rooms.</summary>
    public static IEnumerable<ElementGroup> By(IReadOnlyList<Field> fields, IReadOnlyList<Element> elements, FieldReader reader)
    {
        if (elements.Count == 0) return [];
        var splits = fields.Select(field => (Label: Labeller(field, elements, reader), Key: Ordering.KeyFor(field, elements[0].Document)));
        IEnumerable<(FieldValue[] Labels, IEnumerable<Element> Members)> groups = [([], elements)];
        foreach (var (label, key) in splits)
        {
            groups = groups.SelectMany(outer => outer.Members
                .SelectMany(label, (member, its) => (Member: member, Label: its))
                .GroupBy(each => each.Label, each => each.Member)
                .OrderBy(inner => inner.Key.IsNone)
                .ThenBy(inner => key(inner.Key))
                .Select(inner => (outer.Labels.Append(inner.Key).ToArray(), inner.AsEnumerable())));
        }

        return groups.Select(group => new ElementGroup(Join(group.Labels), [.. group.Members]));
    }

    private static FieldValue Join(FieldValue[] labels) =>
        labels.Length == 1 ? labels[0] : string.Join(Separator, labels.Select(label => label.IsNone ? "–" : label.ToString()));

    private static Func<Element, IEnumerable<FieldValue>> Labeller(Field field, IReadOnlyList<Element> elements, FieldReader reader)
    {
        if (field.Equals(Field.Room)) return RoomLabeller(elements);
        if (field.Equals(Field.Category)) return CategoryLabeller(elements);

        // Imported doors of one size differ in their last digits.
        return element => [Rounded(reader.Read(field, element))];

        static FieldValue Rounded(FieldValue value) =>
            value.Kind == ValueKind.Length ? value.WithNumber(Math.Round(value.Number, 1)) : value;
    }

    /// <summary>A translated Revit may give two categories one name. They are two groups, told apart by their ids.</summary>
    private static Func<Element, IEnumerable<FieldValue>> CategoryLabeller(IReadOnlyList<Element> elements)
    {
        var namesakes = elements.GroupBy(Elements.CategoryIdOf, (_, same) => same.First()).ToLookup(Field.Category.Read);
        return element => Field.Category.Read(element) is var name && namesakes[name].Count() > 1
            ? [$"{name} ({Elements.CategoryIdOf(element)})"]
            : [name];
    }

    /// <summary>Two rooms called Office are two groups, told apart by their numbers, or failing those by their ids.</summary>
    private static Func<Element, IEnumerable<FieldValue>> RoomLabeller(IReadOnlyList<Element> elements)
    {
        var roomsOf = Unreadable.Skipping(elements, element => (element.Id, Rooms: Elements.RoomsOf(element).ToList()))
            .SelectMany(each => each.Rooms, (each, room) => (each.Id, Room: room))
            .ToLookup(each => each.Id, each => each.Room);
        var rooms = roomsOf.SelectMany(its => its).GroupBy(room => room.Id, (_, same) => same.First());
        var labels = new Dictionary<ElementId, FieldValue>();
        foreach (var namesakes in rooms.GroupBy(Unreadable.NameOf))
        {
            var isPlain = namesakes.Key.Length > 0 && namesakes.Count() == 1;
            foreach (var twins in namesakes.GroupBy(room => isPlain ? namesakes.Key : $"{namesakes.Key} {NumberOf(room)}".Trim()))
            {
                var isUnique = twins.Key.Length > 0 && twins.Count() == 1;
                foreach (var room in twins) labels[room.Id] = isUnique ? twins.Key : $"{twins.Key} (id {room.Id.ToText()})".Trim();
            }
        }

        return element => roomsOf[element.Id].Select(room => labels[room.Id]).DefaultIfEmpty();

        static string? NumberOf(Room room) => Unreadable.Skipping([room], each => each.Number).FirstOrDefault();
    }
}
