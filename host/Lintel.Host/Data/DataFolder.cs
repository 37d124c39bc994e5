using System.Text.RegularExpressions;
using Lintel.Host.Rpc;

namespace Lintel.Host.Data;

/// <summary>The user's files. A write is whole or not at all, and no path leads out.</summary>
internal sealed class DataFolder(string folder)
{
    public const string Tools = "tools";
    public const string Documents = "documents";
    public const string Journal = "journal";
    public const string Builds = "builds";
    public const string Ribbon = "ribbon.json";
    public const string Llm = "llm.json";
    public const string Mcp = "mcp.json";
    public const string Running = "running";

    private const int LongestPath = 200;

    // Windows' rules hold everywhere, so that a folder can be copied between machines.
    private static readonly Regex BadName = new(
        @"^$|[\\:*?""<>|\p{Cc}]|[. ]\z|~\d|^(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[\d¹²³]) *(\.|\z)",
        RegexOptions.IgnoreCase | RegexOptions.CultureInvariant);

    private readonly TaskScheduler inTurn = new ConcurrentExclusiveSchedulerPair().ExclusiveScheduler;

    public string Root { get; } = Path.GetFullPath(folder);

    /// <summary>Does disk work in the order asked, on neither the caller's thread nor Revit's.</summary>
    public Task<object> InTurn(Func<object> work) => Task.Factory.StartNew(work, CancellationToken.None, TaskCreationOptions.None, inTurn);

    public string? Read(string relative)
    {
        var file = new FileInfo(Locate(relative));
        if (TopOf(relative) is Llm or Mcp or Running) throw Refusal(relative, "is one that only the host reads");
        if (!file.Exists) return null;
        return file.Length <= Wire.MaxMessageBytes
            ? File.ReadAllText(file.FullName)
            : throw new ProblemException(Codes.TooLarge, $"{relative} is longer than {Wire.MaxMessageBytes} bytes.", "Split the file.");
    }

    public void Write(string relative, string text)
    {
        var path = Locate(relative);
        if (TopOf(relative) is Tools or Documents or Journal or Builds or Ribbon or Llm or Mcp or Running)
            throw Refusal(relative, "is one that only the host writes");
        WriteWhole(path, text);
    }

    /// <summary>Writes beside the file and then renames, so that a crash leaves the old text or the new.</summary>
    public static void WriteWhole(string path, string text) => WriteWhole(path, text, File.Create);

    /// <summary>The same for a file that only its owner may read. On Windows it has its folder's permissions.</summary>
    public static void WritePrivate(string path, string text) => WriteWhole(path, text, CreatePrivate);

    private static FileStream CreatePrivate(string path)
    {
#if NET
        const UnixFileMode OwnerOnly = UnixFileMode.UserRead | UnixFileMode.UserWrite;
        if (!OperatingSystem.IsWindows())
            return new(path, new FileStreamOptions { Mode = FileMode.CreateNew, Access = FileAccess.Write, UnixCreateMode = OwnerOnly });
#endif
        return File.Create(path);
    }

    private static void WriteWhole(string path, string text, Func<string, FileStream> create)
    {
        using var batch = new FileBatch();
        batch.Write(path, text, create);
        batch.Commit();
    }

    /// <summary>As the laxest file system reads it: some skip marks of no width, and take these letters for i and s.</summary>
    private static string TopOf(string relative) =>
        Regex.Replace(relative.Split('/')[0], @"\p{Cf}", "").Replace('ı', 'i').Replace('İ', 'i').Replace('ſ', 's').ToLowerInvariant();

    private string Locate(string relative)
    {
        if (relative.Length > LongestPath) throw Refusal(relative, $"is longer than {LongestPath} characters");
        var names = relative.Split('/');
        if (names.Any(name => BadName.IsMatch(name))) throw Refusal(relative, "is not a plain path inside the data folder");

        var path = Root;
        foreach (var name in names)
        {
            path = Path.Combine(path, name);
            if (IsLink(new FileInfo(path))) throw Refusal(relative, "passes through a link");
        }

        return Directory.Exists(path) ? throw Refusal(relative, "is a folder") : path;
    }

    // What does not exist has every attribute, as -1.
    private static bool IsLink(FileInfo entry) => (int)entry.Attributes != -1 && entry.Attributes.HasFlag(FileAttributes.ReparsePoint);

    private static ProblemException Refusal(string relative, string predicate) =>
        new(Codes.InvalidPath, $"The path \"{relative}\" {predicate}.", "Give a relative path such as settings/panel.json.");
}
