using System.Text;
using Lintel.Host.Data;
using Lintel.Host.Rpc;
using Lintel.Host.Tools;

namespace Lintel.Host.Methods;

/// <summary><c>tools.*</c>, <c>files.*</c> and <c>journal.*</c>. None needs Revit's thread or a document.</summary>
internal sealed class FolderMethods(DataFolder data, ToolStore tools, ToolScripts scripts, Journal journal)
{
    private const int BytesForBroken = 100_000;

    public void AddTo(RpcServer server)
    {
        server.Add("tools.list", request => data.InTurn(() => ListTools(Page.OffsetOf(request))));
        server.Add("tools.save", request => SaveTool(request, server));
        journal.AddTo(server);
        server.Add("files.read", request => data.InTurn(() => new { Text = data.Read(request["path"].Text()) }));
        server.Add("files.write", request => data.InTurn(() =>
        {
            data.Write(request["path"].Text(), request["text"].Text());
            return RpcServer.Nothing;
        }));
    }

    private object ListTools(int offset)
    {
        var shelf = tools.Scan();
        var page = Page.From(shelf.Tools.Skip(offset).Select(each => each.Tool.Listed(each.Origin)), shelf.Tools.Count);
        return new { page.Items, page.Total, Broken = Page.First(shelf.Broken, BytesForBroken) };
    }

    private async Task<object> SaveTool(Input request, RpcServer server)
    {
        var bytes = Encoding.UTF8.GetBytes(request["text"].Text());
        var tool = ToolFile.Parse(bytes);
        var files = request["files"].Optional is { } given ? FolderFiles.In(given) : null;
        await scripts.Prepare(tool, CancellationToken.None);
        return await data.InTurn(() =>
        {
            Replacing.Check(request, tool, tools);
            new ToolVersions(data, tools).Save(tool, bytes, files);
            server.Notify("tools.changed", RpcServer.Nothing);
            return new { tool.Name, tool.Hash };
        });
    }
}
