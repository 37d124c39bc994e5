using Autodesk.Revit.DB;
using Lintel.Scripting;

namespace Lintel.ToolLibrary;

/// <summary>A figure, the elements behind it, and how many elements had no value to give.</summary>
public sealed record Statistic(FieldValue Figure, IReadOnlyList<Element> Elements, int WithoutValue)
{
    /// <param name="kind"><c>count</c>, <c>sum</c>, <c>min</c>, <c>max</c> or <c>mean</c>.</param>
    public static Statistic Of(string kind, IReadOnlyList<Element> elements, Field? field, FieldReader reader)
    {
        if (field is null) return new(elements.Count, elements, 0);

        // Two families may each have a parameter of one name, and a length must not be added to an area.
        var known = elements.Select(element => (Element: element, Value: reader.Read(field, element)))
            .Where(read => read.Value.Kind == field.ValueKind)
            .ToList();
        var without = elements.Count - known.Count;
        if (kind == "count") return new(elements.Count, elements, without);

        // The sum of no elements is zero, but that of elements with no values is unknown.
        if (known.Count == 0 && (kind != "sum" || without > 0)) return new(FieldValue.None, [], without);

        var numbers = known.Select(read => read.Value.Number);
        var figure = FieldValue.Numeric(field.ValueKind, kind switch
        {
            "sum" => numbers.Sum(),
            "mean" => numbers.Average(),
            "min" => numbers.Min(),
            "max" => numbers.Max(),
            _ => throw new ArgumentOutOfRangeException(nameof(kind), kind, "There is no such statistic."),
        });
        var behind = kind is "min" or "max" ? known.Where(read => read.Value.Matches(figure)) : known;
        return new(figure, [.. behind.Select(read => read.Element)], without);
    }
}
