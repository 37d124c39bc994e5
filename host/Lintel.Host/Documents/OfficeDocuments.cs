using System.Collections.Concurrent;
using Lintel.Host.Data;
using Lintel.Host.Rpc;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Documents;

internal sealed record FolderFault(string Folder, string Message);

/// <summary>The documents in the office's folders. They stay where they are, and only each user's details of them are kept.</summary>
/// <param name="detailsFolder">Where those are.</param>
/// <param name="onChanged">Called on any thread when a folder differs from its last reading.</param>
internal sealed class OfficeDocuments(string detailsFolder, Action onChanged)
{
    private const int Version = 1;
    private const int MostDetailBytes = 100_000;

    private static readonly TimeSpan Patience = TimeSpan.FromSeconds(2);

    private readonly ConcurrentDictionary<string, FarFolder<OfficeFolder>> folders = new();

    /// <summary>Reads them again, and waits a little for that.</summary>
    public (IReadOnlyList<OfficeDocument> Documents, IReadOnlyList<FolderFault> Faults) List(IReadOnlyList<string> paths)
    {
        foreach (var path in paths) At(path).Begin();
        var read = paths.Select(path => (Path: path, Folder: At(path).Take(Patience))).ToList();
        return (
            [.. read.SelectMany(each => each.Folder.Documents).GroupBy(document => document.Id, (_, same) => same.First())],
            [.. read.Where(each => each.Folder.Fault is not null).Select(each => new FolderFault(each.Path, each.Folder.Fault!))]);
    }

    /// <summary>As the folders were last read, by the listing from which a caller has the id.</summary>
    public OfficeDocument? Find(string id, IReadOnlyList<string> paths) =>
        paths.SelectMany(path => At(path).Take(TimeSpan.Zero).Documents).FirstOrDefault(document => document.Id == id);

    /// <summary>Like a document.json. Until a page has read the document and proposed its details, it goes by its file's name.</summary>
    public JObject RecordOf(OfficeDocument document) => new()
    {
        ["version"] = Version,
        ["id"] = document.Id,
        ["folder"] = document.Folder,
        ["file"] = Path.GetFileName(document.Path),
        ["format"] = document.Format,
        ["bytes"] = document.Bytes,
        ["imported"] = document.Stamp,
        ["metadata"] = DetailsOf(document),
    };

    public void Edit(OfficeDocument document, JObject changes)
    {
        var details = DetailsOf(document);
        details.Merge(changes);
        var text = Wire.Write(new { Version, Metadata = details });
        DataFolder.WriteWhole(PathOf(document), Wire.BytesOf(text) <= MostDetailBytes ? text : throw DocumentShelf.TooLong());
    }

    private JObject DetailsOf(OfficeDocument document)
    {
        try
        {
            if (File.Exists(PathOf(document)))
            {
                var kept = new Input(Wire.Parse(File.ReadAllText(PathOf(document))), "", Codes.FileError);
                kept["version"].Whole(Version, Version);
                return DocumentShelf.MetadataIn(kept["metadata"], isWhole: true);
            }
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException or JsonException or ProblemException)
        {
            // They are proposed again.
        }

        return new() { ["title"] = Path.GetFileNameWithoutExtension(document.Path), ["status"] = "in-force" };
    }

    private string PathOf(OfficeDocument document) => Path.Combine(detailsFolder, $"{document.Id}.json");

    private FarFolder<OfficeFolder> At(string path) => folders.GetOrAdd(path, _ =>
    {
        var last = new OfficeFolder([]);
        return new(last, () => last = OfficeFolder.Read(path, last), onChanged);
    });
}
