using System.Collections.Concurrent;
using Lintel.Host.Data;
using Lintel.Host.Rpc;
using Lintel.Host.Sharing;

namespace Lintel.Host.Policy;

/// <summary>The scripts in the folders of tools that the office trusts. Safe on any thread.</summary>
/// <param name="onChanged">Called when a folder differs from its last reading.</param>
internal sealed class TrustedFolders(Action onChanged)
{
    private static readonly TimeSpan Patience = TimeSpan.FromSeconds(2);

    private readonly ConcurrentDictionary<string, FarFolder<TeamFolder>> folders = new();

    /// <summary>Of the script as it is compiled: with no BOM, with LF for each line's end, and with one after the last.</summary>
    public static string HashOf(string script) => Hashes.Of(script.Replace("\r\n", "\n").Replace('\r', '\n').TrimEnd() + "\n");

    /// <summary>Reads them again. One that is slow or out of reach counts as it was last read.</summary>
    public HashSet<string> HashesIn(IEnumerable<string> paths)
    {
        var asked = paths.Select(path => folders.GetOrAdd(path, _ => new(new([]), () => TeamFolder.Read(path), onChanged))).ToList();
        foreach (var folder in asked) folder.Begin();
        var files = asked.SelectMany(folder => folder.Take(Patience).Tools).SelectMany(tool => tool.Files);
        return [.. files.Where(file => file.Key.EndsWith("script.cs", StringComparison.Ordinal)).Select(file => HashOf(file.Value))];
    }
}
