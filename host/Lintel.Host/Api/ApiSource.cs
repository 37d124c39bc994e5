using System.Globalization;
using System.Reflection;
using System.Text.RegularExpressions;
using Autodesk.Revit.DB;

namespace Lintel.Host.Api;

/// <summary>The assemblies of the API that is described, and the XML files beside them.</summary>
internal sealed class ApiSource
{
    public const string MainAssembly = "RevitAPI.dll";

    private readonly string main;

    /// <param name="runningYear">That of the running Revit, or of the stand-in.</param>
    public ApiSource(string? revitFolder, int runningYear)
    {
        main = revitFolder is null ? typeof(Document).Assembly.Location : Path.Combine(revitFolder, MainAssembly);
        var year = revitFolder is null ? runningYear : YearOf(main);
        var isRevit = Path.GetFileName(main).Equals(MainAssembly, StringComparison.OrdinalIgnoreCase);
        Title = isRevit ? $"Revit {year}".TrimEnd() : "Studio's stand-in";
        Year = year ?? runningYear;
    }

    public string Title { get; }

    public int Year { get; }

    public IReadOnlyList<string> Assemblies =>
        [main, .. new[] { Path.Combine(Path.GetDirectoryName(main)!, "RevitAPIUI.dll") }.Where(File.Exists)];

    public IReadOnlyList<string> Docs => [.. Assemblies.Select(path => Path.ChangeExtension(path, ".xml")).Where(File.Exists)];

    /// <summary>Revit 2025's assemblies have version 25.</summary>
    private static int? YearOf(string assembly)
    {
        try
        {
            if (AssemblyName.GetAssemblyName(assembly).Version is { Major: >= 15 and < 100 } version) return 2000 + version.Major;
        }
        catch (Exception error) when (error is BadImageFormatException or IOException or UnauthorizedAccessException)
        {
            // Reading its metadata says what is wrong with it.
        }

        var named = Regex.Match(Path.GetFileName(Path.GetDirectoryName(assembly))!, @"(?<![0-9])20[1-9][0-9](?![0-9])");
        return named.Success ? int.Parse(named.Value, CultureInfo.InvariantCulture) : null;
    }
}
