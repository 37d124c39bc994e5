using System.Text.RegularExpressions;

namespace Lintel.Compiler.Examples;

/// <param name="Path">Within the folder, with <c>/</c>.</param>
/// <param name="Project">The nearest project file at or above it.</param>
internal sealed record SourceFile(string Path, long Length, long Written, string? Project);

/// <summary>All that a folder's examples depend on, so the host keys its cache by it.</summary>
/// <param name="Files">The C# files and the project files.</param>
internal sealed record Listing(string Folder, List<SourceFile> Files, List<Omission> Problems);

/// <summary>Finds a folder's C#. It is done here because .NET Framework, in the host, cannot tell where a link leads.</summary>
internal sealed partial record ListingJob(string Folder)
{
    private const int MostFiles = 20_000;
    private const int MostEntries = 500_000;
    private const int Deepest = 40;
    private const int MostFileMegabytes = 2;
    private const int MostMegabytes = 200;
    private const int Megabyte = 1_000_000;

    private readonly Listing listing = new(Folder, [], []);
    private int entries;
    private long bytes;

    /// <exception cref="InvalidDataException">The folder is past a limit, or is none.</exception>
    public Listing Run()
    {
        if (!Path.IsPathFullyQualified(Folder)) throw new InvalidDataException("It is not a full path.");
        if (!Directory.Exists(Folder))
            throw new InvalidDataException(File.Exists(Folder) ? "It is a file, not a folder." : "There is no such folder.");
        Walk(new(Folder), project: null, depth: 0);
        if (!listing.Files.Any(file => IsCSharp(file.Path))) listing.Problems.Add(new(Folder, "It has no C# files to read."));
        return listing;
    }

    public static bool IsCSharp(string path) => path.EndsWith(".cs", StringComparison.OrdinalIgnoreCase);

    private void Walk(DirectoryInfo folder, string? project, int depth)
    {
        if (depth > Deepest) throw TooMuch($"folders nested more than {Deepest} deep");
        FileSystemInfo[] inside =
            [.. folder.EnumerateFileSystemInfos().Take(MostEntries + 1).OrderBy(each => each.Name, StringComparer.Ordinal)];
        if ((entries += inside.Length) > MostEntries) throw TooMuch($"more than {MostEntries:N0} files and folders");

        var own = inside.OfType<FileInfo>().FirstOrDefault(file => file.Extension.Equals(".csproj", StringComparison.OrdinalIgnoreCase));
        if (own is not null) Attempt(own, () => project = Add(own, null) ?? project);
        foreach (var entry in inside)
        {
            if (entry is FileInfo file && IsCSharp(file.Name) && !Generated().IsMatch(file.Name)) Attempt(file, () => Add(file, project));
            if (entry is not DirectoryInfo inner || NotSource().IsMatch(inner.Name)) continue;
            if (inner.LinkTarget is null) Attempt(inner, () => Walk(inner, project, depth + 1));
            else listing.Problems.Add(new(inner.FullName, "It is a link, which is not followed. Add the folder that it leads to."));
        }
    }

    private string? Add(FileInfo entry, string? project)
    {
        var file = entry.ResolveLinkTarget(returnFinalTarget: true) as FileInfo ?? entry;
        if (file.Length == 0) return null;
        if (file.Length > MostFileMegabytes * Megabyte) throw new IOException($"It is larger than {MostFileMegabytes} MB.");
        // A file that is locked today must change the listing when it no longer is.
        SourceFiles.Open(file.FullName).Dispose();

        var path = Path.GetRelativePath(Folder, entry.FullName).Replace(Path.DirectorySeparatorChar, '/');
        listing.Files.Add(new(path, file.Length, file.LastWriteTimeUtc.Ticks, project));
        if (listing.Files.Count > MostFiles) throw TooMuch($"more than {MostFiles:N0} C# files");
        return (bytes += file.Length) > MostMegabytes * Megabyte ? throw TooMuch($"more than {MostMegabytes} MB of C#") : path;
    }

    private void Attempt(FileSystemInfo entry, Action read)
    {
        try
        {
            read();
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            listing.Problems.Add(new(entry.FullName, error.Message));
        }
    }

    private static InvalidDataException TooMuch(string excess) =>
        new($"It has {excess}, so none of it was read. Choose a folder inside it.");

    [GeneratedRegex(@"\.(designer|g|g\.i|generated)\.cs$|Assembly(Info|Attributes)\.cs$|^\._", RegexOptions.IgnoreCase)]
    private static partial Regex Generated();

    [GeneratedRegex(@"^(bin|obj|node_modules|\..*)$", RegexOptions.IgnoreCase)]
    private static partial Regex NotSource();
}
