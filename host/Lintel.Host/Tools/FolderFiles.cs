using System.Text.RegularExpressions;
using Lintel.Host.Data;
using Lintel.Host.Rpc;

namespace Lintel.Host.Tools;

/// <summary>A file on disk, and its path in its tool's folder as Lintel spells it.</summary>
internal sealed record FoundFile(string Key, FileInfo File);

/// <summary>The texts of a tool's folder, by their paths in it. The host carries them, and only the page understands them.</summary>
internal sealed class FolderFiles(IDictionary<string, string> texts)
{
    private const int MostBytes = 450_000;
    private const int MostFiles = 500;
    private const int DeepestPart = 8;
    private const string Main = "tool.yaml";
    private const string Tests = "tests.yaml";

    private static readonly Regex Key = new(
        $@"^(parts/[a-z][a-z0-9_]{{0,63}}/){{0,{DeepestPart}}}((tool|steps|tests)\.yaml|script\.cs)\z");

    // Notepad adds .txt, and Explorer hides that it has.
    private static readonly Regex AsSaved = new(
        @"^(?:(?<stem>tool|steps|tests)(\.ya?ml)+|(?<stem>script)(\.cs)+)(\.txt)?\z",
        RegexOptions.IgnoreCase | RegexOptions.CultureInvariant);

    public IReadOnlyDictionary<string, string> Texts { get; } = new SortedDictionary<string, string>(texts, StringComparer.Ordinal);

    public string Digest => Hashes.Of(Wire.Write(Texts));

    public static FolderFiles In(Input files)
    {
        files[Main].Text();
        if (files.Keys.FirstOrDefault(key => !Key.IsMatch(key)) is { } stray) throw files[stray].Fault("is no file of a tool's folder.");
        var given = new FolderFiles(files.Keys.ToDictionary(key => key, key => files[key].Text()));
        return given.Fits() ? given : throw files.Fault($"is longer than {MostBytes} bytes.");
    }

    public static bool IsOne(FileSystemInfo entry) => entry is FileInfo && AsSaved.IsMatch(entry.Name);

    /// <exception cref="IOException">Also if the files are too long, or two stand for one.</exception>
    public static FolderFiles Read(DirectoryInfo folder)
    {
        var found = Find(folder);
        if (found.GroupBy(each => each.Key).FirstOrDefault(same => same.Count() > 1) is { } twins)
            throw new IOException($"It has more than one {twins.Key}.");
        var read = found.Sum(each => each.File.Length) > MostBytes
            ? null
            : new FolderFiles(found.ToDictionary(each => each.Key, each => TextOf(each.File)));
        return read?.Fits() == true ? read : throw new IOException($"Its files are longer than {MostBytes} bytes.");
    }

    /// <summary>The files that writing these would overwrite or delete. Tests that these lack stay.</summary>
    public IReadOnlyList<FoundFile> Displaced(DirectoryInfo folder) =>
        [.. Find(folder).Where(found => Texts.ContainsKey(found.Key) ? !Has(found) : found.Key != Tests)];

    public bool Has(FoundFile found) =>
        Texts.TryGetValue(found.Key, out var text) && found.File.Length <= MostBytes && TextOf(found.File) == text;

    /// <summary>Writes where a file already is, so that one saved as Tool.yml gets no twin.</summary>
    public void WriteTo(DirectoryInfo folder, FileBatch batch)
    {
        var spare = Find(folder);
        // Whoever reads a new folder meanwhile finds its tool.yaml last.
        foreach (var key in Texts.Keys.OrderBy(key => key == Main))
        {
            var found = spare.Find(each => each.Key == key);
            if (found is null || !Has(found)) batch.Write(found?.File.FullName ?? Path.Combine(folder.FullName, key), Texts[key]);
            if (found is not null) spare.Remove(found);
        }

        foreach (var (_, file) in spare.Where(found => found.Key != Tests)) batch.Then(() => Delete(file));
    }

    private static void Delete(FileInfo file)
    {
        file.Delete();
        if (!file.Directory!.EnumerateFileSystemInfos().Any()) file.Directory.Delete();
    }

    private static List<FoundFile> Find(DirectoryInfo folder)
    {
        var found = Directory.Exists(folder.FullName) ? Find(folder, "", 0).Take(MostFiles + 1).ToList() : [];
        return found.Count <= MostFiles ? found : throw new IOException($"It has more than {MostFiles} files.");
    }

    private static IEnumerable<FoundFile> Find(DirectoryInfo folder, string prefix, int depth)
    {
        var entries = folder.GetFileSystemInfos();
        var parts = entries.OfType<DirectoryInfo>()
            .Where(inner => depth < DeepestPart && inner.Name.Equals("parts", StringComparison.OrdinalIgnoreCase))
            .SelectMany(inner => inner.EnumerateDirectories())
            .Where(part => ToolFile.IsName(part.Name.ToLowerInvariant()));
        return entries.Where(IsOne).Select(file => new FoundFile(prefix + ProperName(file.Name), (FileInfo)file))
            .Concat(parts.SelectMany(part => Find(part, $"{prefix}parts/{part.Name.ToLowerInvariant()}/", depth + 1)));
    }

    private static string ProperName(string saved) =>
        AsSaved.Match(saved).Groups["stem"].Value.ToLowerInvariant() is var stem && stem == "script" ? "script.cs" : $"{stem}.yaml";

    /// <summary>It neither fails on a file that a colleague has open, nor keeps them from saving it.</summary>
    private static string TextOf(FileInfo file)
    {
        using var reader = new StreamReader(file.Open(FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete));
        return reader.ReadToEnd();
    }

    private bool Fits() => Wire.BytesOf(Wire.Write(Texts)) <= MostBytes;
}
