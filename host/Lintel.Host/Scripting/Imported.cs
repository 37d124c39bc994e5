using System.Globalization;
using Autodesk.Revit.DB;

namespace Lintel.Scripting;

/// <summary>
/// What a tool imported from revit-api-rag or revit-bridge calls. Its code was written to have values pasted in, so each
/// argument is given back as it would have been pasted. Stored tools rely on these members.
/// </summary>
public static class Imported
{
    internal const string TryOthers = "Nothing was changed. Try it with other values.";
    private const string Refused = "REFUSED: ";

    /// <summary>Runs the tool's code, and reads its result and its refusals by the peers' conventions.</summary>
    public static Answer Run(Document document, Func<object?> code, bool showsIds = false)
    {
        try
        {
            return new ImportedResult(document, showsIds).AsAnswer(code());
        }
        catch (InvalidOperationException error) when (error.Message.StartsWith(Refused, StringComparison.Ordinal))
        {
            throw new ToolException(error.Message.Remove(0, Refused.Length), TryOthers);
        }
    }

    /// <summary>Rounded, so that 3000 mm comes back from feet as 3000.</summary>
    public static double Mm(double feet) => Math.Round(feet * 304.8, 6);

    public static double Degrees(double radians) => Math.Round(radians * 180 / Math.PI, 9);

    public static int Whole(double number) => number == (int)number
        ? (int)number
        : throw new ToolException($"This tool takes only a whole number, and was given {Text(number)}.", TryOthers);

    public static double Number(string text) =>
        double.TryParse(text, NumberStyles.Float, CultureInfo.InvariantCulture, out var number) && Math.Abs(number) <= double.MaxValue
            ? number
            : throw new ToolException($"\"{text}\" is not a number.", "Type it like 1.5, with a point and no unit.");

    /// <summary>An <c>int</c>, as a pasted id is to the compiler.</summary>
    public static int Id(Element element) => checked((int)element.Id.ToNumber());

    public static string Text(double number) => number.ToString("0.#########", CultureInfo.InvariantCulture);

    public static string Text(IEnumerable<Element> elements)
    {
        var ids = string.Join(",", elements.Select(element => element.Id.ToText()));
        // To the peers no ids mean "the selection", which is not what a filter that found nothing means.
        return ids.Length > 0 ? ids : throw new ToolException("No elements were given to this tool.", TryOthers);
    }

    public static string Text(IEnumerable<XYZ> points) =>
        string.Join(";", points.Select(point => $"{Text(Mm(point.X))},{Text(Mm(point.Y))}"));

    public static string FullName(ElementType type) => $"{type.FamilyName}: {type.Name}";

    /// <summary>The type's name, if a search by that name can find no other of its category.</summary>
    public static string OwnName(ElementType type) =>
        new FilteredElementCollector(type.Document).WhereElementIsElementType()
            .Any(other => other.Category?.Id == type.Category?.Id && other.Id != type.Id && other.Name == type.Name)
            ? throw new ToolException(
                $"Several families have a type called \"{type.Name}\", and this tool cannot tell them apart.",
                "Rename the type that you mean, and try again.")
            : type.Name;

    /// <summary>For a template that wrote <c>ViewDetailLevel.{level}</c>.</summary>
    public static T Member<T>(string text) where T : struct, Enum =>
        Enum.TryParse<T>(text, ignoreCase: true, out var member) && !text.Contains(',') && char.IsLetter(text.Trim()[0])
            ? member
            : throw new ToolException(
                $"\"{text}\" is none of the choices that Revit has here.",
                $"Type one such as {string.Join(", ", typeof(T).GetEnumNames().Take(8))}.");
}
