using System.Globalization;

namespace Lintel.Scripting;

/// <summary>The names of a Revit enum. Several names may share a value, and <c>ToString</c> gives any one of them.</summary>
internal static class BuiltInNames<T>
    where T : struct, Enum
{
    // DOOR_WIDTH is also a window's width, so the general name comes first.
    private static readonly string[] NarrowPrefixes = ["CASEWORK_", "DOOR_", "FURNITURE_", "GENERIC_", "WINDOW_"];

    private static readonly Dictionary<string, T> ByName =
        Enum.GetNames(typeof(T)).ToDictionary(name => name, name => (T)Enum.Parse(typeof(T), name));

    private static readonly Dictionary<long, string[]> ByNumber = ByName
        .GroupBy(pair => Convert.ToInt64(pair.Value, CultureInfo.InvariantCulture), pair => pair.Key)
        .ToDictionary(group => group.Key, group => group.OrderBy(IsNarrow).ThenBy(name => name, StringComparer.Ordinal).ToArray());

    public static T? Parse(string name) => ByName.TryGetValue(name, out var value) ? value : null;

    public static string[] AllOf(long number) => ByNumber.TryGetValue(number, out var names) ? names : [];

    public static string? Of(long number) => ByNumber.TryGetValue(number, out var names) ? names[0] : null;

    private static bool IsNarrow(string name) => NarrowPrefixes.Any(prefix => name.StartsWith(prefix, StringComparison.Ordinal));
}
