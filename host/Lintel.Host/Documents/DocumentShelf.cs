using System.Globalization;
using System.Text.RegularExpressions;
using Lintel.Host.Api;
using Lintel.Host.Data;
using Lintel.Host.Rpc;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Documents;

internal sealed record BrokenDocument(string Id, string Message);

/// <summary>
/// A folder to each document, holding its original and its record. The record is written last and deleted first, so a crash never
/// leaves half a document on show.
/// </summary>
internal sealed class DocumentShelf(string folder)
{
    public static readonly Regex IdPattern = new(@"^[0-9a-f]{32}\z");

    public static readonly IReadOnlyDictionary<string, string> Endings = new Dictionary<string, string>
    {
        ["pdf"] = "pdf",
        ["word"] = "docx",
        ["markdown"] = "md",
        ["text"] = "txt",
        ["dxf"] = "dxf",
    };

    private const int Version = 1;
    private const int MostRecordBytes = 100_000;

    public (IReadOnlyList<JObject> Records, IReadOnlyList<BrokenDocument> Broken) List()
    {
        var (records, broken) = (new List<JObject>(), new List<BrokenDocument>());
        if (!Directory.Exists(folder)) return (records, broken);
        using var turn = TakeTurn();
        var ids = Directory.GetDirectories(folder).Select(path => Path.GetFileName(path)).OrderBy(id => id, StringComparer.Ordinal);
        foreach (var id in ids.Where(id => IdPattern.IsMatch(id) && File.Exists(RecordOf(id))))
        {
            try
            {
                var record = Read(id);
                record["id"] = id;
                record["bytes"] = SharedFiles.Length(OriginalOf(id, record));
                records.Add(record);
            }
            catch (Exception error) when (error is ProblemException or IOException or UnauthorizedAccessException)
            {
                broken.Add(new(id, Problem.Clip(error.Message)));
            }
        }

        return ([.. records.OrderBy(record => (string?)record["imported"], StringComparer.Ordinal)], broken);
    }

    /// <summary>The draft always becomes the original, which mends a damaged one. A record that can be read is kept.</summary>
    /// <returns>Whether the record is new.</returns>
    public bool Add(string id, string draft, JObject record)
    {
        using var turn = TakeTurn();
        var kept = ReadIfSound(id);
        Directory.CreateDirectory(Path.Combine(folder, id));
        SharedFiles.Publish(draft, OriginalOf(id, kept ?? record));
        if (kept is not null) return false;
        record.AddFirst(new JProperty("version", Version));
        record["imported"] = DateTime.UtcNow.ToString("yyyy-MM-ddTHH:mm:ss.fffZ", CultureInfo.InvariantCulture);
        Write(id, record);
        return true;
    }

    public FileStream Open(string id)
    {
        using var turn = TakeTurn();
        return SharedFiles.Open(OriginalOf(id, Read(id)));
    }

    public void Edit(string id, JObject changes)
    {
        using var turn = TakeTurn();
        var record = Read(id);
        ((JObject)record["metadata"]!).Merge(changes);
        Write(id, record);
    }

    public void Remove(string id)
    {
        using var turn = TakeTurn();
        if (!Directory.Exists(Path.Combine(folder, id))) return;
        File.Delete(RecordOf(id));
        Directory.Delete(Path.Combine(folder, id), recursive: true);
    }

    /// <summary>The status decides what is cited, so one that is misspelt is never taken for either.</summary>
    public static JObject MetadataIn(Input metadata, bool isWhole)
    {
        foreach (var key in metadata.Keys) metadata[key].Text();
        if (isWhole || metadata.Has("status")) metadata["status"].OneOf("in-force", "superseded");
        return metadata.Members();
    }

    private FileStream TakeTurn() => FileTurn.Take(Path.Combine(folder, ".lock"));

    private string RecordOf(string id) => Path.Combine(folder, id, "document.json");

    private string OriginalOf(string id, JObject record) => Path.Combine(folder, id, $"original.{Endings[(string)record["format"]!]}");

    private void Write(string id, JObject record)
    {
        var text = JsonConvert.SerializeObject(record, Formatting.Indented);
        DataFolder.WriteWhole(RecordOf(id), Wire.BytesOf(text) <= MostRecordBytes ? text : throw TooLong());
    }

    private JObject? ReadIfSound(string id)
    {
        try
        {
            return Read(id);
        }
        catch (ProblemException error) when (error.Problem.Code != Codes.Refused)
        {
            return null;
        }
    }

    private JObject Read(string id)
    {
        var file = new FileInfo(RecordOf(id));
        if (!file.Exists) throw new ProblemException(Codes.FileError, "The document is no longer in Library.", "Import it again.");
        if (file.Length > MostRecordBytes) throw TooLong();
        try
        {
            var record = new Input(Wire.Parse(File.ReadAllText(file.FullName)), file.Name, Codes.FileError);
            if (record["version"].Whole(1) > Version)
                throw new ProblemException(Codes.Refused, "A newer Lintel keeps this document.", "Update Lintel.");
            record["file"].Text();
            record["imported"].Text();
            record["format"].OneOf([.. Endings.Keys]);
            MetadataIn(record["metadata"], isWhole: true);
            return record.Members();
        }
        catch (JsonException)
        {
            throw new ProblemException(Codes.FileError, "The document's record is not JSON.", "Import it again.");
        }
    }

    public static ProblemException TooLong() => new(Codes.TooLarge, "The document's record is too long.", "Shorten its details.");
}
