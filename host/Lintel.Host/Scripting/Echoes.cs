using Autodesk.Revit.DB;

namespace Lintel.Scripting;

/// <summary>Revit's parameters that say what a fact such as <c>@level</c> says, whatever its language calls them.</summary>
internal static class Echoes
{
    private static readonly HashSet<string> Keys =
    [
        .. new[]
        {
            "DATUM_TEXT", "ELEM_CATEGORY_PARAM", "ELEM_CATEGORY_PARAM_MT", "ELEM_FAMILY_PARAM", "FAMILY_LEVEL_PARAM", "LEVEL_NAME",
            "LEVEL_PARAM", "ROOM_LEVEL_ID", "ROOM_NAME", "SCHEDULE_LEVEL_PARAM",
        }.Select(BuiltInNames<BuiltInParameter>.Parse).OfType<BuiltInParameter>()
            .Select(id => BuiltInNames<BuiltInParameter>.Of((long)id)!),
    ];

    public static bool Include(Field field) => Keys.Contains(field.Key);
}
