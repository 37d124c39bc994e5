using Lintel.Host.Rpc;
using Lintel.Scripting;

namespace Lintel.Host.Files;

/// <summary>What a run's scripts ask to have written. Nothing reaches its place until the whole run has succeeded.</summary>
/// <param name="user">Where things go.</param>
/// <param name="approved">In an apply, the files that its preview showed.</param>
internal sealed class PendingFiles(UserFiles user, IReadOnlyList<PlannedFile>? approved = null) : IDisposable
{
    private const int MostFiles = 500;

    private readonly List<PlannedFile> planned = [];
    private readonly HashSet<string> taken = new(StringComparer.OrdinalIgnoreCase);
    private readonly List<string> draftFolders = [];
    private readonly List<(string Draft, PlannedFile File)> drafts = [];

    public UserFiles User => user;

    /// <summary>An MCP client's files stay in the folder of exports, and a read-only one keeps none.</summary>
    public Caller Caller { get; set; } = Caller.Pane;

    public bool IsApproved => approved is not null;

    public IReadOnlyList<PlannedFile> Planned => planned;

    public List<ModelSnapshot> Snapshots { get; } = [];

    /// <param name="wanted">The full path.</param>
    /// <param name="table">What it holds, for a table.</param>
    /// <param name="export">For any other file: makes it in the empty folder that it is given. Only an apply calls it.</param>
    /// <returns>The name that the file gets.</returns>
    public string Add(string wanted, ExportedTable? table, Action<string>? export)
    {
        if (planned.Count == MostFiles) throw new ToolException($"One run writes at most {MostFiles} files.", "Export them in parts.");
        var file = approved is null ? new(wanted, FileNames.Free(wanted, taken), table) : approved.ElementAtOrDefault(planned.Count);
        if (file?.Wanted != wanted) throw Mismatch();
        planned.Add(file);
        taken.Add(file.Target);
        if (IsApproved) Draft(file, export);
        return Path.GetFileName(file.Target);
    }

    /// <summary>Puts every file in its place, or none.</summary>
    /// <returns>The files, with any that Revit wrote beside them.</returns>
    public IReadOnlyList<object> Keep()
    {
        if (approved is not null && approved.Count != planned.Count) throw Mismatch();
        var moved = new List<PlannedFile>();
        try
        {
            foreach (var (draft, file) in drafts)
            {
                // Many sheets bring the same logo.
                if (!taken.Contains(file.Target) && FileNames.IsThere(file.Target)) continue;
                if (file.Table is { } table) user.Exported.Save(table);
                File.Move(draft, file.Target);
                moved.Add(file);
            }

            foreach (var snapshot in Snapshots) user.Snapshots.Save(snapshot);
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            foreach (var file in moved) File.Delete(file.Target);
            throw;
        }

        return [.. moved.Take(2 * MostFiles).Select(file => file.Listed())];
    }

    public void Dispose()
    {
        try
        {
            foreach (var folder in draftFolders) Directory.Delete(folder, recursive: true);
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            // A virus scanner may hold a folder open, and the run's outcome stands.
        }
    }

    private static ProblemException Mismatch() =>
        new(Codes.Mismatch, "The files came out differently from their preview.", "Nothing was written. Preview them again.");

    private void Draft(PlannedFile file, Action<string>? export)
    {
        var (place, name) = (Path.GetDirectoryName(file.Target)!, Path.GetFileName(file.Target));
        if (FileNames.IsThere(file.Target))
            throw new ProblemException(
                Codes.Stale, $"A file named {name} has appeared since the preview.", "Nothing was written. Preview them again.");

        // Beside its place, since a move within one drive is whole or not at all.
        var folder = Directory.CreateDirectory(Path.Combine(place, $".lintel-{Hashes.NewName().Substring(0, 8)}")).FullName;
        draftFolders.Add(folder);
        if (export is not null) export(folder);
        else File.WriteAllBytes(Path.Combine(folder, name), file.Content ?? throw new ProblemException(
            Codes.InvalidRequest, $"{name} has no content yet.", "Send it with tables.fill, and then apply."));

        var made = Directory.GetFiles(folder).ToLookup(path => path.EndsWith(Path.GetExtension(name), StringComparison.OrdinalIgnoreCase));
        if (made[true].Count() != 1)
            throw new ProblemException(Codes.RevitFailure, $"Revit did not make {name}.", "Nothing was written. Try Revit's own Export.");
        drafts.Add((made[true].First(), file));
        foreach (var beside in made[false])
        {
            var target = Path.Combine(place, Path.GetFileName(beside));
            drafts.Add((beside, new(target, target)));
        }
    }
}
