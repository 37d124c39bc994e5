using Autodesk.Revit.DB;
using Lintel.Host.Rpc;
using Lintel.Scripting;

namespace Lintel.Host.Files;

/// <summary>What runs keep outside the model, and where.</summary>
/// <param name="dataFolder">Has the snapshots, and the record of each exported table.</param>
/// <param name="exportsFolder">Has a folder for each model's exports.</param>
internal sealed class UserFiles(string dataFolder, string exportsFolder)
{
    private readonly Recent<Table> opened = new(mostItems: 20, mostWeight: 2_000_000);

    public SnapshotShelf Snapshots { get; } = new(Path.Combine(dataFolder, "snapshots"));

    public ExportRecords Exported { get; } = new(Path.Combine(dataFolder, "exported"));

    /// <returns>A name that never stands for another table.</returns>
    public string Hold(Table table)
    {
        var name = Hashes.NewName();
        opened.Put(name, table, (long)table.Rows.Count * (table.Columns.Count + 1));
        return name;
    }

    public Table Held(string name) => opened.Find(name)
        ?? throw new ProblemException(Codes.UnknownResult, "That table is no longer held.", "Open its file again.");

    /// <summary>A folder that the user names must be there, so that a slip of the hand makes none.</summary>
    /// <param name="document">The model that is exported.</param>
    /// <param name="named">Null for the model's own folder of exports.</param>
    /// <param name="isConfined">Only the folder of exports and those in it may be named.</param>
    public string FolderFor(Document document, string? named, bool isConfined)
    {
        if (string.IsNullOrWhiteSpace(named)) return Path.Combine(Path.GetFullPath(exportsFolder), FileNames.Safe(FileNames.Of(document)));

        // Explorer's "Copy as path" adds the quotes.
        var folder = named!.Trim().Trim('"');
        // Before the disk is asked, since even looking for a network path signs in to its server.
        if (isConfined && !IsAmongExports(folder))
            throw new ProblemException(
                Codes.InvalidPath, $"An MCP client may export only inside {Path.GetFullPath(exportsFolder)}.", "Leave the folder out.");
        return Directory.Exists(folder) && Path.GetPathRoot(folder) == Path.GetPathRoot(Path.GetFullPath(folder))
            ? Path.GetFullPath(folder)
            : throw new ToolException($"There is no folder {folder}.", "Give the full path of a folder that exists.");
    }

    private bool IsAmongExports(string folder)
    {
        var path = Path.GetFullPath(exportsFolder);
        var comparison = Path.DirectorySeparatorChar == '/' ? StringComparison.Ordinal : StringComparison.OrdinalIgnoreCase;
        var given = folder.Replace('/', Path.DirectorySeparatorChar) + Path.DirectorySeparatorChar;
        if (!given.StartsWith(path + Path.DirectorySeparatorChar, comparison)) return false;
        foreach (var name in given.Substring(path.Length).Split([Path.DirectorySeparatorChar], StringSplitOptions.RemoveEmptyEntries))
        {
            if (FileNames.Safe(name) != name) return false;
            path = Path.Combine(path, name);
            if (Directory.Exists(path) && File.GetAttributes(path).HasFlag(FileAttributes.ReparsePoint)) return false;
        }

        return true;
    }
}
