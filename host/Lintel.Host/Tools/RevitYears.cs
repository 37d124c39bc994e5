using System.Globalization;
using Autodesk.Revit.ApplicationServices;

namespace Lintel.Host.Tools;

internal static class RevitYears
{
    private const int First = 2022;

    public static int Of(Application application) => int.Parse(application.VersionNumber, CultureInfo.InvariantCulture);

    /// <summary>What a script's <c>#if</c> can test, as in the host's own build.</summary>
    public static IReadOnlyList<string> Symbols(int year) =>
        [$"REVIT{year}", .. Enumerable.Range(First, Math.Max(0, year - First + 1)).Select(each => $"REVIT{each}_OR_GREATER")];
}
