using System.Text.RegularExpressions;
using Lintel.Host.Rpc;

namespace Lintel.Host.Policy;

/// <summary>What a policy gives to everybody, or adds for one group.</summary>
internal sealed record Grant(
    IReadOnlyList<string> ToolSets,
    IReadOnlyList<string> TrustedFolders,
    IReadOnlyList<string> TrustedHashes,
    IReadOnlyList<string> DocumentFolders,
    bool MayImport)
{
    public const string EverySet = "*";

    /// <summary>The set of every tool that holds code of its own, whatever set it names.</summary>
    public const string Scripts = "scripts";

    public static readonly string[] Keys = ["toolSets", "trustedFolders", "trustedHashes", "documentFolders", "importDocuments"];

    private const int MostFolders = 20;

    private static readonly Regex Hash = new(@"^[0-9a-fA-F]{64}\z");
    private static readonly Regex FullOnWindows = new(@"^([A-Za-z]:[\\/]|[\\/]{2}[^\\/])");

    /// <param name="given">The whole file, or one group of it.</param>
    /// <param name="sets">Those of Lintel's own tools.</param>
    /// <param name="isOpen">A key that is left out allows everything.</param>
    public static Grant In(Input given, IReadOnlyList<string> sets, bool isOpen) => new(
        given.Has("toolSets") || !isOpen ? [.. ListIn(given, "toolSets", 100).Select(set => SetIn(set, sets))] : [EverySet],
        [.. ListIn(given, "trustedFolders", MostFolders).Select(FolderIn)],
        [.. ListIn(given, "trustedHashes", 1000).Select(hash => hash.Text(Hash, "a SHA-256 hash").ToLowerInvariant())],
        [.. ListIn(given, "documentFolders", MostFolders).Select(FolderIn)],
        given.Has("importDocuments") ? given["importDocuments"].YesNo() : isOpen);

    /// <summary>PowerShell often writes a list of one as that one.</summary>
    public static IReadOnlyList<Input> ListIn(Input given, string key, int most) =>
        !given.Has(key) ? [] : given[key].IsText ? [given[key]] : given[key].Items(0, most);

    /// <summary>JSON reads the \t of C:\tools as a tab.</summary>
    public static string NameIn(Input name) => name.Text(500).Any(char.IsControl)
        ? throw name.Fault("has a single backslash. Write each \\ as \\\\.")
        : name.Text().Trim();

    public Grant With(Grant other) => new(
        [.. ToolSets.Union(other.ToolSets)],
        [.. TrustedFolders.Union(other.TrustedFolders)],
        [.. TrustedHashes.Union(other.TrustedHashes)],
        [.. DocumentFolders.Union(other.DocumentFolders)],
        MayImport || other.MayImport);

    public bool Has(string set) => ToolSets.Contains(EverySet) || ToolSets.Contains(set);

    private static string SetIn(Input set, IReadOnlyList<string> sets) =>
        set.Text(100) is var name && (name is EverySet or Scripts || sets.Contains(name))
            ? name
            : throw set.Fault($"names no tool set: \"{name}\".{Spelling.DidYouMean(name, sets.Append(Scripts))}");

    /// <summary>Any other path would depend on the current folder or drive, which the user chooses.</summary>
    private static string FolderIn(Input folder)
    {
        var path = NameIn(folder);
        var isFull = FullOnWindows.IsMatch(path) || (Path.DirectorySeparatorChar == '/' && Path.IsPathRooted(path));
        return isFull ? path : throw folder.MustBe("a folder's full path");
    }
}
