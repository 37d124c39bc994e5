using Lintel.Host.Journaling;
using Lintel.Host.Ribbon;
using Lintel.Host.Rpc;
using Lintel.Host.Tools;

namespace Lintel.Host.Usage;

/// <summary>Keeps each tool's record, and answers <c>usage.*</c>. Safe on any thread.</summary>
internal sealed class UsageBook(UsageFile file, ToolStore tools, RpcServer server, Action<string> log) : IDisposable
{
    private static readonly TimeSpan LongestGoodbye = TimeSpan.FromSeconds(2);

    // No run waits for the disk, or for another Revit's turn at it.
    private readonly TaskFactory inTurn = new(new ConcurrentExclusiveSchedulerPair().ExclusiveScheduler);

    /// <summary>The user has taken or dropped what a request led to.</summary>
    public event Action? Judged;

    public void AddMethods()
    {
        server.Add("usage.list", request => inTurn.StartNew<object>(() => List(Page.OffsetOf(request))));
        server.Add("usage.match", request =>
        {
            var isKept = request["isKept"].YesNo();
            Judged?.Invoke();
            return Edit(request, (usage, tool) => usage.Matched(tool.Hash, isKept));
        });
        server.Add("usage.restore", request => Edit(request, (usage, _) => usage.Restored()));
    }

    /// <summary>Returns at once and never throws: a run stands whether or not it could be counted.</summary>
    /// <param name="tool">A draft has no record.</param>
    /// <param name="change">It is told whether the tool is one of Lintel's own.</param>
    public void Note(ToolFile tool, Func<ToolUsage, bool, ToolUsage> change) => inTurn.StartNew(() =>
    {
        try
        {
            Change(tool, change);
        }
        catch (Exception error)
        {
            log($"A use of {tool.Name} could not be counted: {error.Message}");
        }
    });

    /// <summary>Lets the last counts reach the disk.</summary>
    public void Dispose() => inTurn.StartNew(() => { }).Wait(LongestGoodbye);

    private Task<object> Edit(Input request, Func<ToolUsage, ToolFile, ToolUsage> change)
    {
        var (name, hash) = (ToolFile.NameIn(request["tool"]), RibbonFile.HashIn(request["hash"]));
        return inTurn.StartNew(() =>
        {
            var tool = tools.Find(name, hash);
            Change(tool, (usage, _) => change(usage, tool));
            return RpcServer.Nothing;
        });
    }

    private void Change(ToolFile tool, Func<ToolUsage, bool, ToolUsage> change)
    {
        var origin = tools.OriginOf(tool);
        if (origin == "draft") return;
        var all = file.Change(byName => byName[tool.Name] = change(
            byName.TryGetValue(tool.Name, out var usage) ? usage : new(tool.Name, Line.Now()), origin == ToolStore.BuiltIn));
        server.Notify("usage.changed", all.First(usage => usage.Tool == tool.Name));
    }

    /// <summary>A tool that was never used has lain idle only since it was first listed.</summary>
    private Page List(int offset)
    {
        var (listed, now) = (offset == 0 ? tools.Scan().Tools : [], Line.Now());
        return Page.Of(file.Change(AddNew, canWait: true), offset);

        void AddNew(IDictionary<string, ToolUsage> byName)
        {
            foreach (var name in listed.Select(each => each.Tool.Name).Where(name => !byName.ContainsKey(name)))
                byName[name] = new(name, now);
        }
    }
}
