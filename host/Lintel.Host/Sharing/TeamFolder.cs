using System.Security;
using Lintel.Host.Data;
using Lintel.Host.Tools;

namespace Lintel.Host.Sharing;

/// <summary>A tool's folder. <c>Path</c> is from the team's folder, with <c>/</c>, and <c>.</c> for that one itself.</summary>
internal sealed record TeamTool(string Path, IReadOnlyDictionary<string, string> Files, string Digest, string? Fault)
{
    public static TeamTool Broken(string path, string fault) => new(path, new Dictionary<string, string>(), "", fault);
}

/// <summary>The tool folders that a team's folder held when it was read. They are only texts: nothing here can run.</summary>
internal sealed record TeamFolder(IReadOnlyList<TeamTool> Tools, string? Fault = null) : IFarReading<TeamFolder>
{
    public const int DeepestTool = 3;

    private const int MostTools = 1000;
    private const int MostEntries = 20_000;
    private const int MostCharacters = 20_000_000;

    /// <summary>Null if the path is that of a folder which answers.</summary>
    public static string? FaultOf(string path) =>
        !Path.IsPathRooted(path) ? "Give the folder's full path."
        : Directory.Exists(path) ? null
        : "The folder does not exist or cannot be reached.";

    /// <summary>Never throws.</summary>
    public static TeamFolder Read(string path)
    {
        var tools = new List<TeamTool>();
        var (entriesLeft, charactersLeft) = (MostEntries, MostCharacters);
        try
        {
            if (FaultOf(path) is { } fault) return new([], fault);
            Gather(new DirectoryInfo(path), []);
            return IsFull()
                ? new([.. tools.Take(MostTools)], "The folder holds too much, so only part of it was read. Choose a smaller one.")
                : new(tools);
        }
        catch (Exception error) when (IsOfDisk(error) || error is ArgumentException or NotSupportedException)
        {
            return new(tools, error.Message);
        }

        bool IsFull() => entriesLeft < 0 || charactersLeft < 0 || tools.Count > MostTools;

        void Gather(DirectoryInfo folder, string[] trail)
        {
            var entries = folder.EnumerateFileSystemInfos().Take(entriesLeft + 1)
                .OrderBy(entry => entry.Name, StringComparer.Ordinal).ToList();
            entriesLeft -= entries.Count;
            if (entries.Any(FolderFiles.IsOne))
            {
                tools.Add(ToolIn(folder, trail.Length == 0 ? "." : string.Join("/", trail)));
                charactersLeft -= tools[tools.Count - 1].Files.Values.Sum(text => text.Length);
                // A file that was dropped beside the tools must not hide them.
                if (trail.Length > 0) return;
            }

            foreach (var entry in entries.Where(entry => entry.Name[0] != '.' && entry.Name != "__MACOSX").TakeWhile(_ => !IsFull()))
            {
                string[] further = [.. trail, entry.Name];
                try
                {
                    if (entry is DirectoryInfo inner && further.Length <= DeepestTool) Gather(inner, further);
                    else if (entry.Extension.Equals(".zip", StringComparison.OrdinalIgnoreCase))
                        tools.Add(TeamTool.Broken(string.Join("/", further), "It is a zip file. Unpack it there, or import it."));
                }
                catch (Exception error) when (IsOfDisk(error))
                {
                    tools.Add(TeamTool.Broken(string.Join("/", further), error.Message));
                }
            }
        }
    }

    public TeamFolder Failing(string fault) => this with { Fault = fault };

    public TeamFolder After(TeamFolder last) => this is { Fault: not null, Tools.Count: 0 } ? this with { Tools = last.Tools } : this;

    public bool IsSameAs(TeamFolder other) => Fault == other.Fault && Tools.Select(Essence).SequenceEqual(other.Tools.Select(Essence));

    private static (string, string, string?) Essence(TeamTool tool) => (tool.Path, tool.Digest, tool.Fault);

    private static bool IsOfDisk(Exception error) => error is IOException or UnauthorizedAccessException or SecurityException;

    private static TeamTool ToolIn(DirectoryInfo folder, string path)
    {
        try
        {
            var files = FolderFiles.Read(folder);
            return new(path, files.Texts, files.Digest, null);
        }
        catch (Exception error) when (IsOfDisk(error))
        {
            return TeamTool.Broken(path, error.Message);
        }
    }
}
