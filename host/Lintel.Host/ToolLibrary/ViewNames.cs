using System.Globalization;
using System.Text.RegularExpressions;
using Autodesk.Revit.DB;
using Lintel.Scripting;

namespace Lintel.ToolLibrary;

/// <summary>Names for new views and sheets. One of these reads the project's names once, and keeps up with those that it gives.</summary>
public sealed class ViewNames(Document document)
{
    private static readonly Regex Blank = new(@"\{(\w+)\}", RegexOptions.Compiled);

    // Views of different kinds may share a name.
    private readonly HashSet<string> taken =
        new(ProjectViews.Drawings(document).Select(view => Key(view.ViewType, view.Name)), StringComparer.OrdinalIgnoreCase);

    /// <summary>{n} is the count, and {nn} has at least two digits. A blank whose value is null is refused.</summary>
    public static string Fill(string pattern, int count, params (string Blank, string? Value)[] values) =>
        Valid(Blank.Replace(pattern, match =>
        {
            var blank = match.Groups[1].Value.ToLowerInvariant();
            return blank.Trim('n').Length == 0
                ? count.ToString(CultureInfo.InvariantCulture).PadLeft(blank.Length, '0')
                : Allowed(Array.Find(values, value => value.Blank == blank).Value)
                    ?? throw new ToolException(
                        $"There is nothing to put for {match.Value} in \"{pattern}\".", "Take it out of the pattern.");
        }));

    public static string Valid(string name) => name.Trim() is { Length: > 0 } trimmed && NamingUtils.IsValidName(trimmed)
        ? trimmed
        : throw new ToolException(
            $"Revit does not allow \"{name}\" as a name or number.", "It needs some text, and none of \\ : { } [ ] | ; < > ? ` ~");

    public bool Has(ViewType kind, string name) => taken.Contains(Key(kind, name));

    /// <summary>Adds " (2)" and so on where the name is in use.</summary>
    public void Give(View view, string name)
    {
        var free = Valid(name);
        for (var count = 2; !taken.Add(Key(view.ViewType, free)); count++) free = $"{name.Trim()} ({count})";
        if (view.Name != free) view.Name = free;
    }

    /// <summary>Revit's own names may hold what it forbids in ours, as the view {3D} does.</summary>
    private static string? Allowed(string? name) =>
        name is null ? null : string.Concat(name.Where(letter => NamingUtils.IsValidName($"a{letter}a")));

    private static string Key(ViewType kind, string name) => $"{kind}:{name}";
}
