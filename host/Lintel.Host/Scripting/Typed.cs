using System.Globalization;

namespace Lintel.Scripting;

/// <summary>Numbers as people type and read them, whatever the computer's language.</summary>
public static class Typed
{
    /// <summary>With a decimal point or comma. "1,500" could be either of two numbers, and is refused.</summary>
    public static double Number(string text) =>
        !System.Text.RegularExpressions.Regex.IsMatch(text, @"[1-9][0-9]*,[0-9]{3}\s*\z")
        && double.TryParse(text.Replace(',', '.'), NumberStyles.Float, CultureInfo.InvariantCulture, out var number)
        && !double.IsNaN(number) && !double.IsInfinity(number)
            ? number
            : throw new ToolException($"\"{text}\" is not a plain number.", "Type it like 2.5, with no unit.");

    public static string Text(double number) => number.ToString(CultureInfo.InvariantCulture);
}
