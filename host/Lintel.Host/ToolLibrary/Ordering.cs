using System.Text.RegularExpressions;
using Autodesk.Revit.DB;
using Lintel.Host.Model;
using Lintel.Scripting;

// What the built-in tools share. It ships with them and may change with them, so it is no part of the script library.
namespace Lintel.ToolLibrary;

public static class Ordering
{
    private static readonly Regex Digits = new("[0-9]+", RegexOptions.Compiled);

    /// <summary>A key that sorts "Level 2" before "Level 10".</summary>
    public static FieldValue Natural(FieldValue value) =>
        value.Kind == ValueKind.Text ? Digits.Replace(value.ToString(), number => number.Value.PadLeft(20, '0')) : value;

    /// <summary>From the lowest level up, then by name.</summary>
    public static IOrderedEnumerable<Element> UpTheBuilding(IEnumerable<Element> elements) => elements
        .OrderBy(element => Unreadable.Skipping([element], ElevationOf).FirstOrDefault() ?? double.MaxValue)
        .ThenBy(element => Natural(Unreadable.NameOf(element)))
        .ThenBy(element => element.Id.ToNumber());

    /// <summary>The sort key for a field's values. Names of levels go by elevation.</summary>
    public static Func<FieldValue, FieldValue> KeyFor(Field field, Document document)
    {
        if (!field.Equals(Field.Level) && field.Kind != FieldKind.Element) return Natural;
        var levels = new FilteredElementCollector(document).OfClass(typeof(Level)).Cast<Level>()
            .ToLookup(Unreadable.NameOf, StringComparer.OrdinalIgnoreCase);
        return value => levels[value.ToString()].FirstOrDefault() is { } level ? FieldValue.Length(level.ProjectElevation) : Natural(value);
    }

    private static double? ElevationOf(Element element) => (element as Level ?? Elements.LevelOf(element))?.ProjectElevation;
}
