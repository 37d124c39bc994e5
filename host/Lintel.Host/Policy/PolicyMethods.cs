using System.Text;
using Lintel.Host.Ribbon;
using Lintel.Host.Rpc;
using Lintel.Host.Tools;

namespace Lintel.Host.Policy;

/// <summary><c>policy.status</c>, and the rules that a request's method and door are enough to judge.</summary>
internal sealed class PolicyMethods(OfficePolicy policy, ToolStore tools)
{
    public void AddTo(RpcServer server)
    {
        // A trusted folder may be slow.
        server.Add("policy.status", _ => Task.Run(Status));
        server.Screen(Screen);
        policy.Changed += () => server.Notify("policy.changed", RpcServer.Nothing);
    }

    private void Screen(string method, Input request)
    {
        if (request.Caller.IsMcp && method is not ("policy.status" or "host.status")) Rules.Require(policy.McpRefusal);
        if (method is not ("tools.draft" or "tools.save" or "tools.approve" or "ribbon.pin")) return;
        var tool = method == "ribbon.pin"
            ? tools.Find(ToolFile.NameIn(request["tool"]), RibbonFile.HashIn(request["hash"]))
            : ToolFile.Parse(Encoding.UTF8.GetBytes(request["text"].Text()));
        Rules.Require(policy.Now().RefusalToKeep(tool));
    }

    private object Status()
    {
        var (rules, files) = (policy.Now(), policy.Files);
        var listed = files.Count == 0 ? [] : tools.Scan().Tools.Select(each => each.Tool);
        return new
        {
            Files = files,
            Problem = rules.Fault,
            rules.Contact,
            IsReadOnly = !rules.AllowsChanges,
            rules.AllowsExports,
            rules.AllowsCode,
            AllowsMcp = rules.McpRefusal is null,
            LlmEndpoints = rules.LlmEndpoints?.Select(endpoint => endpoint.Address),
            rules.Groups,
            rules.ToolSets,
            rules.DocumentFolders,
            MayImportDocuments = rules.AllowsImports,
            WarningsRollBack = !rules.AllowsWarnings,
            rules.Confirm,
            ForbiddenTools = listed.Where(tool => rules.RefusalOf(tool) is not null).Select(tool => tool.Name).ToList(),
        };
    }
}
