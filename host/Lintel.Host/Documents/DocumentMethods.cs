using Lintel.Host.Api;
using Lintel.Host.Data;
using Lintel.Host.Rpc;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Documents;

/// <summary><c>documents.*</c>. The page reads the documents; the host only keeps them, and their bytes cross in parts.</summary>
internal sealed class DocumentMethods(DataFolder data)
{
    private const int MostBytes = 100_000_000;
    private const int PartBytes = 384 * 1024;
    private const int MostBroken = 100;
    private const string Draft = ".part";

    private static readonly TimeSpan AbandonedAfter = TimeSpan.FromMinutes(10);

    private readonly DocumentShelf shelf = new(Path.Combine(data.Root, DataFolder.Documents));

    private string Folder => Path.Combine(data.Root, DataFolder.Documents);

    public void AddTo(RpcServer server)
    {
        void Add(string method, Func<Input, object> answer) => server.Add(method, request => data.InTurn(() => answer(request)));

        Add("documents.list", List);
        Add("documents.upload", Upload);
        Add("documents.add", Shelve);
        Add("documents.read", Read);
        Add("documents.edit", request =>
        {
            shelf.Edit(IdIn(request["id"]), DocumentShelf.MetadataIn(request["metadata"], isWhole: false));
            return RpcServer.Nothing;
        });
        Add("documents.remove", request =>
        {
            shelf.Remove(IdIn(request["id"]));
            return RpcServer.Nothing;
        });
    }

    private static string IdIn(Input id) => id.Text(DocumentShelf.IdPattern, "32 hexadecimal digits");

    private string DraftOf(Input request) => Path.Combine(Folder, $".{IdIn(request["upload"])}{Draft}");

    private object List(Input request)
    {
        SharedFiles.Tidy(Folder, $"*{Draft}", AbandonedAfter);
        var (records, broken) = shelf.List();
        var page = Page.Of(records, Page.OffsetOf(request));
        return new { page.Items, page.Total, Broken = broken.Take(MostBroken) };
    }

    private object Upload(Input request)
    {
        var (draft, bytes) = (DraftOf(request), request["base64"].Base64());
        var held = File.Exists(draft) ? new FileInfo(draft).Length : 0;
        if (Page.OffsetOf(request) != held) throw request["offset"].MustBe($"{held}, which is how much of it the host has");
        try
        {
            if (held + bytes.Length > MostBytes)
                throw new ProblemException(Codes.TooLarge, "A document has at most 100 MB.", "Split the file.");
            Directory.CreateDirectory(Folder);
            using var file = new FileStream(draft, FileMode.Append);
            file.Write(bytes, 0, bytes.Length);
            return RpcServer.Nothing;
        }
        catch (Exception error) when (error is ProblemException or IOException)
        {
            // On a full disk, the draft is what fills it.
            if (File.Exists(draft)) File.Delete(draft);
            throw;
        }
    }

    private object Shelve(Input request)
    {
        var (draft, id) = (DraftOf(request), IdIn(request["id"]));
        try
        {
            var record = new JObject
            {
                ["file"] = request["file"].Text(300),
                ["format"] = request["format"].OneOf([.. DocumentShelf.Endings.Keys]),
                ["metadata"] = DocumentShelf.MetadataIn(request["metadata"], isWhole: true),
            };
            if (request["pages"].Optional is { } pages) record["pages"] = pages.Whole();
            if (!File.Exists(draft) || !SharedFiles.Hash(draft).StartsWith(id, StringComparison.Ordinal))
                throw new ProblemException(Codes.Mismatch, "The file did not arrive whole.", "Import it again.");
            using (var file = new FileStream(draft, FileMode.Append)) file.Flush(flushToDisk: true);
            return new { IsNew = shelf.Add(id, draft, record) };
        }
        finally
        {
            if (File.Exists(draft)) File.Delete(draft);
        }
    }

    private object Read(Input request)
    {
        using var file = shelf.Open(IdIn(request["id"]));
        file.Position = Math.Min(Page.OffsetOf(request), file.Length);
        using var reader = new BinaryReader(file);
        return new { Base64 = Convert.ToBase64String(reader.ReadBytes(PartBytes)), Total = file.Length };
    }
}
