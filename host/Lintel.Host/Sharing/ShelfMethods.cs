using System.Text;
using Lintel.Compiling;
using Lintel.Host.Data;
using Lintel.Host.Ribbon;
using Lintel.Host.Rpc;
using Lintel.Host.Tools;

namespace Lintel.Host.Sharing;

/// <summary>
/// What changes the user's shelf of tools, but for saving one. A tool from elsewhere reaches the store only through
/// <c>tools.approve</c>, and every run, click and call finds its tool in the store.
/// </summary>
internal sealed class ShelfMethods(DataFolder data, ToolStore tools, ToolScripts scripts, PinnedTools ribbon, RpcServer server)
{
    private readonly ToolVersions versions = new(data, tools);
    private readonly ToolLinks links = new(tools);

    public void Add()
    {
        server.Add("tools.versions", request => data.InTurn(() => Versions(NameIn(request), Page.OffsetOf(request))));
        server.Add("tools.folder", request => data.InTurn(() =>
            new { Files = versions.Describe(NameIn(request), RibbonFile.HashIn(request["hash"])).Files?.Texts }));
        server.Add("tools.shelf", request => data.InTurn(() => Shelf(Page.OffsetOf(request))));
        server.Add("tools.restore", request => Changing(() => Restore(request)));
        server.Add("tools.remove", request => Changing(() => Remove(NameIn(request))));
        server.Add("tools.approve", Approve);
        new TeamMethods(data, tools, links, server).Add();
    }

    private static string NameIn(Input request) => ToolFile.NameIn(request["name"]);

    private Task<object> Changing(Func<object> change) => data.InTurn(() =>
    {
        var reply = change();
        server.Notify("tools.changed", RpcServer.Nothing);
        return reply;
    });

    private Page Versions(string name, int offset) =>
        Page.Of([.. versions.Of(name).Select(version => new { version.Hash, version.Saved, version.From })], offset);

    private Page Shelf(int offset)
    {
        var entries = tools.UsersNames().Select(name => new { Name = name, Links = links.Of(name), Removed = Removed(name) });
        return Page.Of([.. entries], offset);

        object? Removed(string name) => tools.Removed(name) is { } tool ? new { tool.Hash, Title = tool.Listed("")["title"] } : null;
    }

    private object Restore(Input request)
    {
        var tool = tools.Find(NameIn(request), RibbonFile.HashIn(request["hash"]));
        var files = request["files"].Optional is { } given ? FolderFiles.In(given) : null;
        return new { SetAside = versions.Save(tool, tools.KeptBytes(tool), files) };
    }

    private object Remove(string name)
    {
        if (tools.UsersHash(name) is null)
            throw new ProblemException(Codes.UnknownTool, $"You have no tool named {name}.", "List the tools again.");
        // A button would go on running the version that it was pinned with.
        foreach (var pin in ribbon.Reload().Pins.Where(pin => pin.Tool == name)) ribbon.Remove(pin.Id);
        tools.Remove(name);
        return RpcServer.Nothing;
    }

    private async Task Guard(ToolFile tool)
    {
        var findings = await scripts.Check(tool, new ScriptCheck(null, tools.RevitApi, tool.NeedsRevit));
        if (findings.Count > 0) throw new ProblemException(Codes.CompileError, findings[0].Message, findings[0].Fix);
        foreach (var part in tool.Parts) await Guard(part);
    }

    private async Task<object> Approve(Input request)
    {
        var bytes = Encoding.UTF8.GetBytes(request["text"].Text());
        var tool = ToolFile.Parse(bytes);
        var (link, files) = (ToolLink.In(request["link"], tool.Hash), FolderFiles.In(request["files"]));
        var replaces = request["replaces"].Optional?.Text();
        await Guard(tool);
        return await Changing(() =>
        {
            if (tools.IsBuiltIn(tool.Name))
                throw new ProblemException(Codes.NameTaken, $"Lintel has its own tool named {tool.Name}.", "Give it another name.");
            if (tools.UsersHash(tool.Name) != replaces)
                throw new ProblemException(Codes.NameTaken, $"Your tool {tool.Name} has changed meanwhile.", "Look at it again.");
            var setAside = versions.Save(tool, bytes, files, link.Place, batch => links.Add(tool.Name, link, batch));
            return new { tool.Name, tool.Hash, setAside };
        });
    }
}
