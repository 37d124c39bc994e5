using System.Globalization;
using System.Text.RegularExpressions;
using Lintel.Host.Rpc;

namespace Lintel.Host.Api;

/// <param name="Written">In UTC, as ISO 8601.</param>
internal sealed record Pack(string Name, long Bytes, string Written);

/// <summary>Search indexes that were built ahead. The host never looks inside one.</summary>
/// <param name="installed">Read only. A pack in <paramref name="folder"/> hides one of its name here.</param>
internal sealed class Packs(string folder, string? installed)
{
    private const int MostBytes = 500_000_000;
    private const string Draft = ".pack-part";

    // Windows takes nul.pack for a device.
    private static readonly Regex NamePattern = new(@"^(?!(con|prn|aux|nul|com[0-9]|lpt[0-9])\.)[a-z0-9-]{1,80}\.pack\z");
    private static readonly TimeSpan AbandonedAfter = TimeSpan.FromMinutes(10);

    /// <summary>Keeps this process's drafts apart from another Revit's.</summary>
    private readonly string writer = Hashes.NewName();
    private readonly object turn = new();

    private IEnumerable<string> Folders => new[] { folder, installed }.OfType<string>().Where(Directory.Exists);

    public IReadOnlyList<Pack> List()
    {
        RemoveAbandoned();
        var names = Folders.SelectMany(each => Directory.GetFiles(each, "*.pack")).Select(path => Path.GetFileName(path));
        return [.. names.Distinct().OrderBy(name => name, StringComparer.Ordinal).Select(Describe).OfType<Pack>()];
    }

    public string? Locate(string name) =>
        NamePattern.IsMatch(name) ? Folders.Select(each => Path.Combine(each, name)).FirstOrDefault(File.Exists) : null;

    /// <summary>Adds a part to its writer's draft, which becomes the pack with the last part.</summary>
    public void Keep(Input request)
    {
        var name = request["name"].Text(NamePattern, "a name such as revit-2025.pack, of up to 80 small letters, digits and hyphens");
        if (request["total"].Number() > MostBytes)
            throw new ProblemException(Codes.TooLarge, $"The pack is longer than {MostBytes} bytes.", "Keep less in it.");
        var total = request["total"].Whole();
        var offset = request["offset"].Whole(0, total);
        var upload = request["upload"].Optional?.Text(100);
        var bytes = request["base64"].Base64();
        if (bytes.Length > total - offset) throw request["base64"].Fault($"runs past the total of {total} bytes.");

        var draft = Path.Combine(folder, $".{Hashes.Of($"{writer} {name} {total} {upload}").Substring(0, 32)}{Draft}");
        lock (turn)
        {
            if (offset == 0) Begin(draft, name, isNamed: upload is not null);
            var held = File.Exists(draft) ? new FileInfo(draft).Length : 0;
            if (held != offset) throw request["offset"].MustBe($"{held}, which is how much of {name} the host has");
            Append(draft, bytes, whole: offset + bytes.Length == total ? Path.Combine(folder, name) : null);
        }
    }

    private void Begin(string draft, string name, bool isNamed)
    {
        Directory.CreateDirectory(folder);
        RemoveAbandoned();
        // Two writers that gave no name could not be told apart, and their parts would mix.
        if (!isNamed && File.Exists(draft))
            throw new ProblemException(Codes.Busy, $"{name} is already being written.", "Wait for it, or give each writer its own upload.");
        File.Delete(draft);
    }

    private static void Append(string draft, byte[] bytes, string? whole)
    {
        try
        {
            using (var file = new FileStream(draft, FileMode.Append))
            {
                file.Write(bytes, 0, bytes.Length);
                file.Flush(flushToDisk: whole is not null);
            }

            if (whole is not null) SharedFiles.Publish(draft, whole);
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            // On a full disk, the draft is what fills it.
            File.Delete(draft);
            throw;
        }
    }

    private Pack? Describe(string name)
    {
        try
        {
            if (Locate(name) is not { } path) return null;
            var written = File.GetLastWriteTimeUtc(path).ToString("yyyy-MM-ddTHH:mm:ss.fffZ", CultureInfo.InvariantCulture);
            return new(name, SharedFiles.Length(path), written);
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            // It is still being copied in, or has just gone.
            return null;
        }
    }

    private void RemoveAbandoned() => SharedFiles.Tidy(folder, $"*{Draft}", AbandonedAfter);
}
