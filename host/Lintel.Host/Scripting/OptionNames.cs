using Autodesk.Revit.DB;

namespace Lintel.Scripting;

/// <summary>Revit translates the options of Function, and "Exterior" must mean the same walls in every language.</summary>
internal static class OptionNames
{
    /// <summary>Null unless the text is the API's own name for one of that parameter's options.</summary>
    public static int? NumberOf(string fieldKey, string text) =>
        BuiltInNames<BuiltInParameter>.Parse(fieldKey) == BuiltInParameter.FUNCTION_PARAM
        && text.All(char.IsLetter)
        && Enum.TryParse<WallFunction>(text, ignoreCase: true, out var function)
            ? (int)function
            : null;
}
