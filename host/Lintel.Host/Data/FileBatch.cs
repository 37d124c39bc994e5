using System.Text;
using System.Text.RegularExpressions;
using Lintel.Host.Rpc;

namespace Lintel.Host.Data;

/// <summary>
/// The files of one save. Each is written beside its place, and none is renamed into it until all are on the disk. So a full
/// disk changes none of them, and a crash leaves each one old or new.
/// </summary>
internal sealed class FileBatch : IDisposable
{
    private static readonly Regex DraftName = new(@"^\.[0-9a-f]{32}\.tmp\z");

    /// <summary>Long enough for a file server whose clock is wrong.</summary>
    private static readonly TimeSpan Abandoned = TimeSpan.FromDays(1);

    private readonly List<string> drafts = [];
    private readonly List<Action> steps = [];

    public void Write(string path, string text, Func<string, FileStream>? create = null) =>
        Add(path, new MemoryStream(Encoding.UTF8.GetBytes(text)), create ?? File.Create);

    public void Copy(string source, string path) =>
        Add(path, new FileStream(source, FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete), File.Create);

    /// <summary>For what needs no room, such as a deletion. It runs once the files before it are in place.</summary>
    public void Then(Action step) => steps.Add(step);

    public void Commit()
    {
        foreach (var step in steps) step();
        drafts.Clear();
    }

    public void Dispose()
    {
        foreach (var draft in drafts) Tidy(() => File.Delete(draft));
    }

    private void Add(string path, Stream content, Func<string, FileStream> create)
    {
        using var source = content;
        var folder = Directory.CreateDirectory(Path.GetDirectoryName(path)!);
        Tidy(() => RemoveAbandoned(folder));
        var draft = Path.Combine(folder.FullName, $".{Hashes.NewName()}.tmp");
        drafts.Add(draft);
        using var stream = create(draft);
        source.CopyTo(stream);
        stream.Flush(flushToDisk: true);
        steps.Add(() => Rename(draft, path));
    }

    private static void Rename(string draft, string path)
    {
        try
        {
            if (File.Exists(path)) File.Replace(draft, path, null);
            else File.Move(draft, path);
        }
        catch (IOException) when (!File.Exists(path))
        {
            // Windows can fail between removing the old file and renaming the draft, which is then the only text.
            File.Move(draft, path);
        }
    }

    private static void RemoveAbandoned(DirectoryInfo folder)
    {
        foreach (var file in folder.GetFiles(".*.tmp"))
        {
            if (DraftName.IsMatch(file.Name) && DateTime.UtcNow - file.LastWriteTimeUtc > Abandoned) file.Delete();
        }
    }

    private static void Tidy(Action removal)
    {
        try
        {
            removal();
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            // Nothing reads a draft, and its fault must not hide the save's own outcome.
        }
    }
}
