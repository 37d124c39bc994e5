using Lintel.Scripting;

namespace Lintel.Host.Arguments;

/// <summary>What people and family templates leave in a parameter that they have not filled in.</summary>
internal static class Placeholders
{
    private static readonly HashSet<string> Texts = new(
        ["none", "n/a", "na", "tbd", "tbc", "tba", "-", "--", "—", "–", "?", "??", "???", "xx", "xxx", "无", "待定", "暂无", "待确认"],
        StringComparer.OrdinalIgnoreCase);

    /// <summary>Revit exports a parameter's own name where it was never filled in.</summary>
    public static bool Holds(Field field, FieldValue value)
    {
        if (value.Kind != ValueKind.Text) return false;
        var text = value.ToString().Trim().Replace('？', '?').Replace('－', '-');
        return Texts.Contains(text) || text.Equals(field.Name, StringComparison.OrdinalIgnoreCase);
    }
}
