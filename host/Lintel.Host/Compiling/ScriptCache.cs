using System.Security.Cryptography;
using System.Text;
using Newtonsoft.Json;

namespace Lintel.Compiling;

/// <summary>Compiled scripts on disk. A file that is damaged, or a folder that cannot be written, only costs a compilation.</summary>
internal sealed class ScriptCache(string folder)
{
    private const int Format = 1;
    private const string Extension = ".script";
    private static readonly TimeSpan KeptFor = TimeSpan.FromDays(30);

    public static string Hash(string text) => Hash(Encoding.UTF8.GetBytes(text));

    public static string Hash(byte[] bytes)
    {
        using var sha = SHA256.Create();
        return BitConverter.ToString(sha.ComputeHash(bytes)).Replace("-", "");
    }

    public ScriptImage? Read(string key)
    {
        Entry? entry = null;
        Attempt(() => entry = File.Exists(PathOf(key)) ? PlainJson.Read<Entry>(File.ReadAllText(PathOf(key))) : null);
        return entry is { Format: Format, Image: { Assembly: not null, Pdb: not null } image } && entry.Checksum == Checksum(image)
            ? image
            : null;
    }

    public void Write(string key, ScriptImage image) => Attempt(() =>
    {
        // Several Revits share the folder, so a file appears whole or not at all.
        var draft = PathOf($"{key}.{Guid.NewGuid():N}");
        Directory.CreateDirectory(folder);
        try
        {
            File.WriteAllText(draft, PlainJson.Write(new Entry(Format, Checksum(image), image)));
            File.Delete(PathOf(key));
            File.Move(draft, PathOf(key));
        }
        finally
        {
            File.Delete(draft);
        }
    });

    /// <summary>Each update of Lintel or Revit leaves its scripts behind.</summary>
    public void RemoveOld() => Attempt(() =>
    {
        var files = Directory.GetFiles(folder, $"*{Extension}");
        foreach (var old in files.Where(file => DateTime.UtcNow - File.GetLastWriteTimeUtc(file) > KeptFor)) File.Delete(old);
    });

    private static string Checksum(ScriptImage image) => Hash([.. image.Assembly, .. image.Pdb]);

    private static void Attempt(Action action)
    {
        try
        {
            action();
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException or JsonException or FormatException)
        {
            System.Diagnostics.Trace.TraceWarning($"Lintel's cache of compiled scripts: {error.Message}");
        }
    }

    private string PathOf(string key) => Path.Combine(folder, key + Extension);

    private sealed record Entry(int Format, string Checksum, ScriptImage? Image);
}
