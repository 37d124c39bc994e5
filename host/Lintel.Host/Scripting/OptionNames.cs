using Autodesk.Revit.DB;

namespace Lintel.Scripting;

/// <summary>Revit translates the options of Function, and "Exterior" must mean the same walls in every language.</summary>
internal static class OptionNames
{
    // In the panel's two languages, and in German, so that a tool saved there can be shared.
    private static readonly Dictionary<string, WallFunction> Functions = new (WallFunction Function, string Names)[]
    {
        (WallFunction.Interior, "Interior|内部|Innen"),
        (WallFunction.Exterior, "Exterior|外部|Außen"),
        (WallFunction.Foundation, "Foundation|基础墙|Fundament"),
        (WallFunction.Retaining, "Retaining|挡土墙"),
        (WallFunction.Soffit, "Soffit|檐底板"),
        (WallFunction.Coreshaft, "Core-shaft|Coreshaft|核心竖井"),
    }
    .SelectMany(option => option.Names.Split('|'), (option, name) => (option.Function, Name: name))
    .ToDictionary(option => option.Name, option => option.Function, StringComparer.OrdinalIgnoreCase);

    /// <summary>Null unless the text is a known name of one of that parameter's options.</summary>
    public static int? NumberOf(string fieldKey, string text) =>
        BuiltInNames<BuiltInParameter>.Parse(fieldKey) == BuiltInParameter.FUNCTION_PARAM && Functions.TryGetValue(text, out var function)
            ? (int)function
            : null;
}
