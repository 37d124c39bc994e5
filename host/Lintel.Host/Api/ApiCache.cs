using System.Collections.Concurrent;
using Lintel.Host.Rpc;

namespace Lintel.Host.Api;

/// <summary>Files that are slow to make. Each is named by its key and its checksum, so a damaged one is made again.</summary>
internal sealed class ApiCache(string folder)
{
    private const int MostFiles = 200;
    private static readonly TimeSpan KeptFor = TimeSpan.FromDays(30);

    private readonly ConcurrentDictionary<string, object> turns = new();
    private readonly ConcurrentDictionary<string, (string Path, string Stamp)> verified = new();

    /// <summary>The file's path, if it has been made. It never waits for one that is being made.</summary>
    public string? Find(string key)
    {
        var name = Hashes.Of(key).Substring(0, 32);
        if (verified.TryGetValue(name, out var known) && SharedFiles.Stamp(known.Path) == known.Stamp) return known.Path;
        var candidates = Directory.Exists(folder) ? Directory.GetFiles(folder, $"{name}.*.cached") : [];
        if (candidates.FirstOrDefault(path => path == PathOf(key, path)) is not { } found) return null;
        verified[name] = (found, SharedFiles.Stamp(found));
        return found;
    }

    /// <param name="make">Writes the file at the path that it is given.</param>
    public string Get(string key, Action<string> make)
    {
        lock (turns.GetOrAdd(Hashes.Of(key), _ => new()))
        {
            if (Find(key) is { } found) return found;
            SharedFiles.Tidy(folder, "*", KeptFor, MostFiles);
            return WithDraft(draft =>
            {
                make(draft);
                // Another Revit may have made it meanwhile, and be reading it.
                if (Find(key) is { } theirs) return theirs;
                var path = PathOf(key, draft);
                SharedFiles.Publish(draft, path);
                return path;
            });
        }
    }

    /// <summary>Lends a path, and deletes what is left at it.</summary>
    public string WithDraft(Func<string, string> use)
    {
        var draft = Path.Combine(Directory.CreateDirectory(folder).FullName, $"{Hashes.NewName()}.tmp");
        try
        {
            return use(draft);
        }
        finally
        {
            File.Delete(draft);
        }
    }

    private string PathOf(string key, string content) =>
        Path.Combine(folder, $"{Hashes.Of(key).Substring(0, 32)}.{SharedFiles.Hash(content).Substring(0, 16)}.cached");
}
