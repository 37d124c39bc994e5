using System.Globalization;
using Autodesk.Revit.DB;

namespace Lintel.Scripting;

/// <summary>Ids in every Revit year: they are 32-bit up to 2023 and 64-bit after.</summary>
public static class ElementIds
{
#if REVIT2024_OR_GREATER
    public static long ToNumber(this ElementId id) => id.Value;

    public static ElementId FromNumber(long number) => new(number);
#else
    public static long ToNumber(this ElementId id) => id.IntegerValue;

    public static ElementId FromNumber(long number) => number == (int)number ? new((int)number) : ElementId.InvalidElementId;
#endif

    public static string ToText(this ElementId id) => id.ToNumber().ToString(CultureInfo.InvariantCulture);

    /// <summary>Text that is no id gives <see cref="ElementId.InvalidElementId"/>.</summary>
    public static ElementId FromText(string text) =>
        long.TryParse(text, NumberStyles.AllowLeadingSign, CultureInfo.InvariantCulture, out var number)
            ? FromNumber(number)
            : ElementId.InvalidElementId;
}
