using Autodesk.Revit.DB;
using Lintel.Compiling;
using Lintel.StandIn;
using Lintel.Studio;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Tests;

/// <summary>What the user or another add-in does to the model, which no request can.</summary>
public sealed class RevisionTests : IDisposable
{
    private const string Empty = """{"title":"Empty","lengthUnit":"ft","levels":[],"grids":[],"types":[],"elements":[]}""";

    private readonly HeldThread thread = new();
    private readonly List<string> log = [];
    private readonly ScriptCompiler compiler = new("unused", "unused", [], []);
    private readonly LintelHost host;
    private readonly Document document;

    public RevisionTests()
    {
        var application = StandInRevit.NewApplication();
        var window = new StudioWindow(application);
        host = new LintelHost(new HostOptions("revit", "unused", "unused", log.Add), application, thread, window, compiler);
        window.Open(Empty);
        document = window.ActiveDocument!;
        host.Refresh();
    }

    [Fact]
    public async Task Status_AfterAnotherAddInsChanges_CountsThoseThatLast()
    {
        AddLevel(keep: false);
        Assert.Equal(0, await Revision());
        AddLevel(keep: true);
        Assert.Equal(1, await Revision());
        Assert.Empty(log);
    }

    [Fact]
    public async Task Levels_AfterAnotherAddInsGroupRollsBack_AreReadAgain()
    {
        using var group = new TransactionGroup(document, "Theirs");
        group.Start();
        AddLevel(keep: true);
        Assert.Equal(1, await Levels());
        group.RollBack();
        Assert.Equal(0, await Levels());
    }

    public void Dispose()
    {
        host.Dispose();
        compiler.Dispose();
    }

    private void AddLevel(bool keep)
    {
        using var transaction = new Transaction(document, "Theirs");
        transaction.Start();
        Level.Create(document, 10);
        if (keep) transaction.Commit();
    }

    private async Task<int> Revision() => (int)(await Ask("host.status"))["document"]!["revision"]!;

    private async Task<int> Levels() => (int)(await Ask("model.levels"))["total"]!;

    private async Task<JToken> Ask(string method)
    {
        var parameters = new { document = host.ActiveDocument!.Token };
        var reply = host.Server.Answer(Wire.Write(new { jsonrpc = "2.0", id = 1, method, @params = parameters }));
        thread.Release();
        return Wire.Parse((await reply)!)["result"]!;
    }
}
