using System.Globalization;
using System.Text.RegularExpressions;
using Lintel.Host.Data;
using Lintel.Host.Rpc;
using Newtonsoft.Json;

namespace Lintel.Host.Tools;

/// <param name="Hash">Which version.</param>
/// <param name="Saved">When it was first saved, in UTC.</param>
/// <param name="From">The team folder or file that it came from, unless the user made it.</param>
/// <param name="Files">Its folder, unless it was saved without one.</param>
internal sealed record ToolVersion(string Hash, string Saved, string? From, FolderFiles? Files);

/// <summary>What is known of each saved version beside its tool.json, and the editable folder that follows the current one.</summary>
internal sealed class ToolVersions(DataFolder data, ToolStore tools)
{
    private const int Format = 1;
    private const string EditableFolder = "my_tools";

    private static readonly Regex VersionFile = new(@"^[0-9a-f]{64}\.json\z");

    /// <summary>Newest first.</summary>
    public IReadOnlyList<ToolVersion> Of(string name)
    {
        var folder = new DirectoryInfo(Path.Combine(tools.FolderOf(name), ToolStore.VersionsFolder));
        var files = (folder.Exists ? folder.EnumerateFiles() : []).Where(file => VersionFile.IsMatch(file.Name));
        var versions = files.Select(file => Describe(name, Path.GetFileNameWithoutExtension(file.Name)));
        return [.. versions.OrderByDescending(version => version.Saved, StringComparer.Ordinal)];
    }

    /// <summary>Without a note that can be read, it has its file's date.</summary>
    public ToolVersion Describe(string name, string hash)
    {
        try
        {
            var note = new Input(Wire.Parse(File.ReadAllText(NotePath(name, hash))), "", Codes.InvalidTool);
            note["format"].Whole(Format, Format);
            var files = note["files"].Optional is { } texts ? FolderFiles.In(texts) : null;
            return new(hash, note["saved"].Text(), note["from"].Optional?.Text(), files);
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException or JsonException or ProblemException)
        {
            var file = new FileInfo(tools.VersionPath(name, hash));
            return new(hash, Stamp(file.Exists ? file.LastWriteTimeUtc : DateTime.UtcNow), null, null);
        }
    }

    /// <summary>Makes it the current version. With <paramref name="files"/>, the editable folder follows.</summary>
    /// <remarks>Whatever <paramref name="alongside"/> writes is saved with it, or not at all.</remarks>
    /// <returns>Where edits that no version holds were put, if the folder had any.</returns>
    public string? Save(ToolFile tool, byte[] bytes, FolderFiles? files, string? from = null, Action<FileBatch>? alongside = null)
    {
        using var batch = new FileBatch();
        var folder = new DirectoryInfo(Path.Combine(data.Root, EditableFolder, tool.Name));
        var setAside = files is null ? null : SetAside(tool.Name, folder, files, batch);
        var known = Describe(tool.Name, tool.Hash);
        var note = new { Format, known.Saved, From = from ?? known.From, Files = (files ?? known.Files)?.Texts };
        files?.WriteTo(folder, batch);
        batch.Write(NotePath(tool.Name, tool.Hash), Wire.Write(note));
        tools.Save(tool, bytes, batch);
        alongside?.Invoke(batch);
        batch.Commit();
        return setAside;
    }

    private static string Stamp(DateTime time) => time.ToString("yyyy-MM-dd'T'HH:mm:ss.fff'Z'", CultureInfo.InvariantCulture);

    private string NotePath(string name, string hash) => Path.Combine(tools.FolderOf(name), "notes", $"{hash}.json");

    private string? SetAside(string name, DirectoryInfo folder, FolderFiles coming, FileBatch batch)
    {
        var displaced = coming.Displaced(folder);
        if (displaced.Count == 0) return null;
        var versions = Of(name);
        var edited = displaced.Where(file => !versions.Any(version => version.Files?.Has(file) == true)).ToList();
        if (edited.Count == 0) return null;
        var aside = Path.Combine(folder.FullName, $"edits-{DateTime.Now.ToString("yyyy-MM-dd-HHmmss-fff", CultureInfo.InvariantCulture)}");
        foreach (var (_, file) in edited) batch.Copy(file.FullName, aside + file.FullName.Substring(folder.FullName.Length));
        return aside;
    }
}
