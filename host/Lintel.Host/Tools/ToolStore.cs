using System.Collections.Concurrent;
using System.Text;
using Lintel.Host.Data;
using Lintel.Host.Rpc;

namespace Lintel.Host.Tools;

internal sealed record BrokenTool(string Path, string Message);

/// <summary>The current version of each tool, and the files that could not be read.</summary>
internal sealed record ToolShelf(IReadOnlyList<(ToolFile Tool, string Origin)> Tools, IReadOnlyList<BrokenTool> Broken);

/// <summary>Finds tools on disk. The user's version of a name is listed in place of the built-in one. Safe on any thread.</summary>
internal sealed class ToolStore(string builtInFolder, DataFolder data)
{
    public const string BuiltIn = "built-in";
    public const string VersionsFolder = "versions";

    private const string FileName = "tool.json";
    private const string RemovedName = "removed.json";

    private readonly string userFolder = Path.Combine(data.Root, DataFolder.Tools);
    private readonly ConcurrentDictionary<string, ToolFile> byHash = new();

    // Ten drafts for each ticket that the host holds.
    private readonly Recent<ToolFile> drafts = new(mostItems: 1000, mostWeight: 16_000_000);

    /// <summary>Raised on any thread.</summary>
    public event Action? Saved;

    /// <summary>Revit's own assemblies, where tools run on the stand-in and those are at hand to check them against.</summary>
    public IReadOnlyList<string>? RevitApi { get; set; }

    public ToolShelf Scan() => Scan((builtInFolder, BuiltIn), (userFolder, "user"));

    /// <summary>Lintel's own tools, also those in whose place another is listed.</summary>
    public IEnumerable<ToolFile> AllShipped() => Scan((builtInFolder, BuiltIn)).Tools.Select(each => each.Tool);

    private ToolShelf Scan(params (string Root, string Origin)[] roots)
    {
        var current = new SortedDictionary<string, (ToolFile, string)>(StringComparer.Ordinal);
        var broken = new List<BrokenTool>();
        foreach (var (root, origin) in roots)
        {
            var folders = Directory.Exists(root) ? Directory.GetDirectories(root) : [];
            foreach (var path in folders.Select(folder => Path.Combine(folder, FileName)).Where(File.Exists))
            {
                try
                {
                    var tool = Load(path, Path.GetFileName(Path.GetDirectoryName(path))!);
                    current[tool.Name] = (tool, origin);
                }
                catch (Exception error) when (error is ProblemException or IOException or UnauthorizedAccessException)
                {
                    broken.Add(new BrokenTool(path, error.Message));
                }
            }
        }

        return new ToolShelf([.. current.Values], broken);
    }

    public ToolFile Current(string name)
    {
        ToolFile.NameIn(new Input(name, "tool", Codes.UnknownTool));
        return CurrentPaths(name).FirstOrDefault(File.Exists) is { } path ? Load(path, name) : throw Unknown(name);
    }

    /// <summary>Lintel's own tool of that name, even where another is listed in its place.</summary>
    public ToolFile Shipped(string name) => IsBuiltIn(ToolFile.NameIn(new Input(name, "tool", Codes.UnknownTool)))
        ? Load(Path.Combine(builtInFolder, name, FileName), name)
        : throw Unknown(name);

    /// <param name="name">Already checked to be a tool's name, since it becomes part of a path.</param>
    /// <param name="hash">Likewise.</param>
    public ToolFile Find(string name, string hash)
    {
        if (byHash.TryGetValue(hash, out var known) && known.Name == name) return known;
        if (DraftOf(name, hash) is { } draft) return draft;
        var paths = CurrentPaths(name).Append(VersionPath(name, hash)).Where(File.Exists).ToList();
        if (paths.Count == 0) throw Unknown(name);
        // The file may be replaced between the two readings.
        return paths.Where(path => Hashes.Of(BytesOf(path)) == hash)
            .Select(path => Load(path, name))
            .FirstOrDefault(tool => tool.Hash == hash)
            ?? throw new ProblemException(Codes.UnknownTool, $"The tool {name} has no version with that hash.", "List the tools again.");
    }

    public void Save(ToolFile tool, byte[] bytes, FileBatch batch)
    {
        var text = Encoding.UTF8.GetString(bytes);
        KeepCurrent(tool.Name, batch);
        batch.Write(VersionPath(tool.Name, tool.Hash), text);
        batch.Write(Path.Combine(FolderOf(tool.Name), FileName), text);
        batch.Then(() => File.Delete(Path.Combine(FolderOf(tool.Name), RemovedName)));
        batch.Then(() => Saved?.Invoke());
    }

    /// <summary>Takes the user's tool off the list. Its versions and its editable folder stay.</summary>
    public void Remove(string name)
    {
        var removed = Path.Combine(FolderOf(name), RemovedName);
        using var batch = new FileBatch();
        KeepCurrent(name, batch);
        batch.Commit();
        File.Delete(removed);
        File.Move(Path.Combine(FolderOf(name), FileName), removed);
        Saved?.Invoke();
    }

    /// <summary>The version that was current when the tool was removed, if it was.</summary>
    public ToolFile? Removed(string name)
    {
        var path = Path.Combine(FolderOf(name), RemovedName);
        try
        {
            return File.Exists(path) && UsersHash(name) is null ? Load(path, name) : null;
        }
        catch (Exception error) when (error is ProblemException or IOException or UnauthorizedAccessException)
        {
            return null;
        }
    }

    /// <summary>Every name that the user's tools have, or had.</summary>
    public IEnumerable<string> UsersNames() =>
        (Directory.Exists(userFolder) ? Directory.GetDirectories(userFolder) : [])
        .Select(folder => Path.GetFileName(folder)).Where(ToolFile.IsName).OrderBy(name => name, StringComparer.Ordinal);

    /// <summary>Of the user's current version, even one that cannot be read.</summary>
    public string? UsersHash(string name) =>
        Path.Combine(FolderOf(name), FileName) is var path && File.Exists(path) ? Hashes.Of(BytesOf(path)) : null;

    public bool IsBuiltIn(string name) => File.Exists(Path.Combine(builtInFolder, name, FileName));

    public byte[] KeptBytes(ToolFile tool)
    {
        Keep(tool);
        return BytesOf(VersionPath(tool.Name, tool.Hash));
    }

    public string FolderOf(string name) => Path.Combine(userFolder, name);

    public string VersionPath(string name, string hash) => Path.Combine(FolderOf(name), VersionsFolder, $"{hash}.json");

    /// <summary>Holds a tool in memory, where only its name and hash together find it.</summary>
    public void Draft(ToolFile tool, int bytes) => drafts.Put(tool.Hash, tool, bytes);

    /// <summary>Copies the version among the saved ones, so that it outlives an upgrade of Lintel or an edit of its file.</summary>
    public void Keep(ToolFile tool)
    {
        var kept = VersionPath(tool.Name, tool.Hash);
        if (Holds(kept, tool)) return;
        var source = CurrentPaths(tool.Name).FirstOrDefault(path => Holds(path, tool))
            ?? throw (DraftOf(tool.Name, tool.Hash) is null
                ? new ProblemException(Codes.UnknownTool, $"The tool {tool.Name} has changed on disk.", "List the tools again.")
                : new ProblemException(Codes.UnknownTool, $"The tool {tool.Name} is only a draft.", "Save it as a tool first."));
        DataFolder.WriteWhole(kept, Encoding.UTF8.GetString(BytesOf(source)));
    }

    public string OriginOf(ToolFile tool)
    {
        if (Holds(Path.Combine(builtInFolder, tool.Name, FileName), tool)) return BuiltIn;
        var isSaved = CurrentPaths(tool.Name).Append(VersionPath(tool.Name, tool.Hash)).Any(path => Holds(path, tool));
        return isSaved || DraftOf(tool.Name, tool.Hash) is null ? "user" : "draft";
    }

    private static bool Holds(string path, ToolFile tool) => File.Exists(path) && Hashes.Of(BytesOf(path)) == tool.Hash;

    /// <summary>Reads one byte past the limit at most, which is enough to refuse the file.</summary>
    private static byte[] BytesOf(string path)
    {
        using var reader = new BinaryReader(File.OpenRead(path));
        return reader.ReadBytes((int)Math.Min(reader.BaseStream.Length, ToolFile.MostBytes + 1));
    }

    private ToolFile? DraftOf(string name, string hash) => drafts.Find(hash) is { } draft && draft.Name == name ? draft : null;

    private string[] CurrentPaths(string name) => [Path.Combine(userFolder, name, FileName), Path.Combine(builtInFolder, name, FileName)];

    /// <summary>A tool.json that was put there by hand is among no versions yet.</summary>
    private void KeepCurrent(string name, FileBatch batch)
    {
        var path = Path.Combine(FolderOf(name), FileName);
        if (UsersHash(name) is not { } hash || File.Exists(VersionPath(name, hash))) return;
        batch.Copy(path, VersionPath(name, hash));
    }

    private ToolFile Load(string path, string name)
    {
        var bytes = BytesOf(path);
        var tool = byHash.GetOrAdd(Hashes.Of(bytes), _ => ToolFile.Parse(bytes));
        return tool.Name == name
            ? tool
            : throw new ProblemException(Codes.InvalidTool, $"The tool {tool.Name} is in a folder named {name}.", "Give both one name.");
    }

    private ProblemException Unknown(string name) => new(
        Codes.UnknownTool,
        $"There is no tool named \"{name}\".{Spelling.DidYouMean(name, Scan().Tools.Select(each => each.Tool.Name))}",
        "List the tools again.");
}
