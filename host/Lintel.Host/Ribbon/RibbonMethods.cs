using Lintel.Host.Data;
using Lintel.Host.Rpc;
using Lintel.Host.Tools;

namespace Lintel.Host.Ribbon;

/// <summary><c>ribbon.*</c>, <c>pane.wishes</c> and <c>tools.get</c>.</summary>
internal sealed class RibbonMethods(PinnedTools ribbon, DataFolder data, ToolStore tools, ToolScripts scripts, RevitQueue queue)
{
    public void AddTo(RpcServer server, RequestKeys keys)
    {
        server.Add("ribbon.list", _ => data.InTurn(ribbon.Reload));
        server.Add("ribbon.pin", Pin);
        server.Add("ribbon.unpin", request => data.InTurn(() =>
        {
            ribbon.Remove(request["id"].Text(100));
            return RpcServer.Nothing;
        }));
        server.Add("ribbon.click", request => keys.Once("ribbon.click", request, cancellation => Click(request, cancellation)));
        server.AddImmediate("pane.wishes", _ => new { Wishes = ribbon.Wishes.Take(), History = ribbon.Wishes.TakeHistory() });
        server.Add("tools.get", request => data.InTurn(() =>
        {
            var tool = Find(request["name"], request["hash"]);
            return tool.Listed(tools.OriginOf(tool));
        }));

        ribbon.Changed += () => server.Notify("ribbon.changed", RpcServer.Nothing);
        ribbon.Wishes.Added += () => server.Notify("pane.wished", RpcServer.Nothing);
        // A new version makes its pin outdated.
        tools.Saved += () => ribbon.Reload();
    }

    private ToolFile Find(Input name, Input hash) => tools.Find(ToolFile.NameIn(name), RibbonFile.HashIn(hash));

    private async Task<object> Pin(Input request)
    {
        var (tool, icon) = (Find(request["tool"], request["hash"]), RibbonFile.IconIn(request["icon"]));
        // What does not compile gets no button, and the first click finds it in the cache.
        await scripts.Prepare(tool, CancellationToken.None);
        return await data.InTurn(() => ribbon.Add(tool, icon));
    }

    private async Task<object> Click(Input request, CancellationToken cancellation)
    {
        var (id, language) = (request["id"].Text(100), request["language"].Optional?.Text(100) ?? ribbon.Language);
        var clicked = await queue.Run(() => ribbon.Click(id, RequestKeys.KeyOf(request), language, cancellation), cancellation);
        return clicked with { Unrecorded = await clicked.Journalled };
    }
}
