using System.Globalization;

namespace Lintel.Host.Pane;

/// <summary>Fits text from users and models to Revit's own buttons and dialogs.</summary>
internal static class RevitText
{
    /// <summary>In Latin letters; a Chinese character is as wide as two.</summary>
    private const int LineWidth = 18;

    /// <summary>Task dialogs and tooltips read tags, links among them. A word joiner, which does not show, ends that.</summary>
    public static string Plain(string text) => text.Replace("<", "<\u2060");

    /// <summary>At most two short lines. Revit refuses a label that is empty or holds a percent sign.</summary>
    public static string Label(string title)
    {
        var words = title.Replace('%', '％').Split((char[]?)null, StringSplitOptions.RemoveEmptyEntries);
        var text = string.Join(" ", words);
        if (text.Length == 0) return "…";
        var first = Line(text);
        var rest = text.Substring(first.Length).TrimStart();
        if (rest.Length == 0) return first;
        var second = Line(rest);
        return $"{first}\n{second}{(second.Length < rest.Length ? "…" : "")}";
    }

    private static string Line(string text)
    {
        var width = 0;
        foreach (var start in StringInfo.ParseCombiningCharacters(text))
        {
            width += text[start] >= '\u2E80' ? 2 : 1;
            if (width <= LineWidth) continue;
            return text.Substring(0, text.LastIndexOf(' ', start) is > 0 and var space ? space : start);
        }

        return text;
    }
}
