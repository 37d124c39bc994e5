namespace Lintel.Host.Api;

/// <param name="Compiler">Lintel.Compiler.</param>
/// <param name="CacheFolder">Where metadata and examples are kept.</param>
/// <param name="PacksFolder">Where packs are read and written.</param>
internal sealed record ApiOptions(string Compiler, string CacheFolder, string PacksFolder)
{
    /// <summary>Packs that came with the installation, which are only read.</summary>
    public string? InstalledPacks { get; init; }

    /// <summary>A Revit whose API is described in place of the running one's.</summary>
    public string? RevitFolder { get; init; }
}
