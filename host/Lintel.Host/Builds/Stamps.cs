using System.Globalization;
using Autodesk.Revit.DB;
using Lintel.Host.Changes;
using Lintel.Host.Model;
using Lintel.Host.Rpc;
using Lintel.Scripting;

namespace Lintel.Host.Builds;

/// <summary>Short hashes of elements, the same from one opening of a model to the next.</summary>
internal static class Stamps
{
    /// <summary>Of all that a user can edit. Null if the element has gone.</summary>
    public static string? Of(Document document, string uniqueId)
    {
        if (document.GetElement(uniqueId) is not { } element) return null;
        var values = new List<string> { PlaceOf(element), Unreadable.NameOf(element), element.Pinned.ToString() };
        Unreadable.Try(element, () => values.AddRange(element.Parameters.Cast<Parameter>()
            .Where(parameter => parameter is { IsReadOnly: false, HasValue: true })
            .Select(parameter => ValueOf(document, parameter) is { Length: > 0 } value ? $"{parameter.Id.ToText()}={value}" : null)
            .OfType<string>().OrderBy(value => value, StringComparer.Ordinal)));
        return Hash(values);
    }

    /// <summary>Heights count from the element's level, since it follows a level that is moved.</summary>
    public static string PlaceOf(Element element)
    {
        var place = "";
        Unreadable.Try(element, () =>
        {
            var floor = element is Level ? 0 : Elements.LevelOf(element)?.ProjectElevation ?? 0;
            place = string.Join(";", Camera.AnchorsOf(element).Select(point => TextOf(point - new XYZ(0, 0, floor))));
        });
        return place;
    }

    public static string TextOf(XYZ point) => $"{TextOf(point.X)},{TextOf(point.Y)},{TextOf(point.Z)}";

    /// <summary>To 0.003 mm, if it is in feet.</summary>
    public static string TextOf(double number) => (Math.Round(number, 5) + 0.0).ToString("R", CultureInfo.InvariantCulture);

    public static string Hash(IEnumerable<string> parts) => Hashes.Of(string.Join("\0", parts)).Substring(0, 16);

    private static string? ValueOf(Document document, Parameter parameter) => parameter.StorageType switch
    {
        StorageType.Double => TextOf(parameter.AsDouble()),
        StorageType.Integer => parameter.AsInteger().ToString(CultureInfo.InvariantCulture),
        StorageType.String => parameter.AsString(),
        StorageType.ElementId => document.GetElement(parameter.AsElementId())?.UniqueId,
        _ => null,
    };
}
