using Lintel.Host.Api;
using Lintel.Host.Data;
using Lintel.Host.Policy;
using Lintel.Host.Rpc;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Documents;

/// <summary><c>documents.*</c>. The page reads the documents; the host only keeps them, and their bytes cross in parts.</summary>
internal sealed class DocumentMethods(DataFolder data, OfficePolicy policy)
{
    public const int MostBytes = 100_000_000;

    private const int PartBytes = 384 * 1024;
    private const int MostBroken = 100;
    private const string Draft = ".part";

    private static readonly TimeSpan AbandonedAfter = TimeSpan.FromMinutes(10);

    private readonly DocumentShelf shelf = new(Path.Combine(data.Root, DataFolder.Documents));

    private OfficeDocuments office = null!;

    private string Folder => Path.Combine(data.Root, DataFolder.Documents);

    public void AddTo(RpcServer server)
    {
        void Add(string method, Func<Input, object> answer) => server.Add(method, request => data.InTurn(() => answer(request)));

        void Announce() => server.Notify("documents.changed", RpcServer.Nothing);

        office = new(Path.Combine(Folder, "office"), Announce);
        policy.Changed += Announce;
        // An office's folder may be slow, and must not hold up the data folder's turn.
        server.Add("documents.list", request => Task.Run(() => List(Page.OffsetOf(request))));
        server.Add("documents.read", request => Task.Run(() => Read(request)));
        Add("documents.upload", Upload);
        Add("documents.add", Shelve);
        Add("documents.edit", request =>
        {
            var (id, changes) = (IdIn(request["id"]), DocumentShelf.MetadataIn(request["metadata"], isWhole: false));
            if (OfOffice(id) is { } document) office.Edit(document, changes);
            else shelf.Edit(id, changes);
            return RpcServer.Nothing;
        });
        Add("documents.remove", request =>
        {
            var id = IdIn(request["id"]);
            if (OfOffice(id) is not null) Rules.Require(policy.Now().Refusal("Office rules keep this document in Library."));
            shelf.Remove(id);
            return RpcServer.Nothing;
        });
    }

    private static string IdIn(Input id) => id.Text(DocumentShelf.IdPattern, "32 hexadecimal digits");

    private static object PartOf(FileStream file, int offset)
    {
        using var reader = new BinaryReader(file);
        file.Position = Math.Min(offset, file.Length);
        return new { Base64 = Convert.ToBase64String(reader.ReadBytes(PartBytes)), Total = file.Length };
    }

    private string DraftOf(Input request) => Path.Combine(Folder, $".{IdIn(request["upload"])}{Draft}");

    /// <summary>Null for one of the user's own, if they may have any. Where both have a file, it is the office's.</summary>
    private OfficeDocument? OfOffice(string id)
    {
        var rules = policy.Now();
        var document = office.Find(id, rules.DocumentFolders);
        if (document is null) rules.RequireImports();
        return document;
    }

    private Task<object> List(int offset)
    {
        var rules = policy.Now();
        var (documents, faults) = office.List(rules.DocumentFolders);
        return data.InTurn(() =>
        {
            SharedFiles.Tidy(Folder, $"*{Draft}", AbandonedAfter);
            var (own, broken) = rules.AllowsImports ? shelf.List() : ([], []);
            var others = own.Where(record => documents.All(document => document.Id != (string?)record["id"]));
            var page = Page.Of([.. documents.Select(office.RecordOf), .. others], offset);
            return new { page.Items, page.Total, Broken = broken.Take(MostBroken), FolderFaults = faults };
        });
    }

    private object Upload(Input request)
    {
        policy.Now().RequireImports();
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
            policy.Now().RequireImports();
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

    private async Task<object> Read(Input request)
    {
        var (id, offset) = (IdIn(request["id"]), Page.OffsetOf(request));
        return OfOffice(id) is { } document
            ? PartOf(SharedFiles.Open(document.Path), offset)
            : await data.InTurn(() => PartOf(shelf.Open(id), offset));
    }
}
