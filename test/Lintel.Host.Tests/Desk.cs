using Autodesk.Revit.ApplicationServices;
using Autodesk.Revit.DB;
using Lintel.Compiling;
using Lintel.StandIn;
using Lintel.Studio;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Tests;

/// <summary>The real compiler process, which is slow to start and so is shared by a class's tests.</summary>
public sealed class DeskCompiler : IDisposable
{
    public DeskCompiler() => Compiler = new(
        Path.Combine(AppContext.BaseDirectory, "Lintel.Compiler.dll"), Folder, ScriptReferences.ForRunningProcess(), []);

    internal string Folder { get; } = Directory.CreateTempSubdirectory("lintel-desk-").FullName;

    internal ScriptCompiler Compiler { get; }

    public void Dispose()
    {
        Compiler.Dispose();
        Directory.Delete(Folder, recursive: true);
    }
}

/// <summary>A user at Revit: a whole host, whose thread and window the test works by hand.</summary>
internal sealed class Desk : IRevitThread, IDisposable
{
    private readonly Lock thread = new();

    public Desk(DeskCompiler shared, TimeSpan patience, Func<HostOptions, HostOptions>? change = null)
    {
        Window = new StudioWindow(Application);
        Folder = Path.Combine(shared.Folder, Hashes.NewName());
        var options = new HostOptions("revit", Folder, Folder, _ => { }) { Patience = patience };
        Host = new LintelHost(change?.Invoke(options) ?? options, Application, this, Window, shared.Compiler);
    }

    public Application Application { get; } = StandInRevit.NewApplication();

    /// <summary>Both the data folder and that of the built-in tools.</summary>
    public string Folder { get; }

    public StudioWindow Window { get; }

    public LintelHost Host { get; }

    /// <summary>While true, Revit ignores whatever is posted.</summary>
    public bool IsBehindDialog { get; set; }

    public void Post(Action runWaiting)
    {
        if (IsBehindDialog) return;
        lock (thread) runWaiting();
    }

    /// <summary>Opens a workshared project with the level 1 and the table 2, in front of any others.</summary>
    public Document Open(string title)
    {
        var document = StandInRevit.Open(Application, $$"""
            {"title": "{{title}}", "lengthUnit": "mm", "owners": {}, "grids": [], "types": [],
             "levels": [{"id": 1, "name": "Ground", "elevation": 0, "builtIn": {}, "others": []}],
             "elements": [{"id": 2, "category": "OST_Furniture", "builtIn": {}, "others": [
               {"name": "Reach", "kind": "length", "value": 1}, {"name": "Label", "kind": "text", "value": ""}]}]}
            """);
        Window.Activate(document);
        return document;
    }

    /// <summary>The result, or the problem. A key and the active document are filled in where they are not given.</summary>
    public async Task<JToken> Ask(string method, object? parameters = null)
    {
        var all = new JObject { ["document"] = Host.ActiveDocument?.Token, ["key"] = Hashes.NewName() };
        all.Merge(Wire.Parse(Wire.Write(parameters ?? new { })));
        var reply = Wire.Parse((await Host.Server.Answer(Wire.Write(new { jsonrpc = "2.0", id = 1, method, @params = all })))!);
        return reply["result"] ?? reply["error"]!["data"]!;
    }

    /// <summary>Saves a tool that writes, and previews it.</summary>
    public async Task<JToken> Rehearse(string script, string parameters = "[]", string arguments = "{}")
    {
        var saved = await Ask("tools.save", new
        {
            text = $$"""
                {"format": 1, "name": "tool", "set": "test", "title": {"en": "T"}, "description": {"en": "T"}, "effect": "write",
                 "transaction": "host", "examples": [], "actions": [], "creates": [], "oneOf": [],
                 "parameters": {{parameters}}, "script": {{Wire.Write(script)}} }
                """,
        });
        Assert.True(saved["hash"] is not null, saved.ToString());
        var step = new { tool = "tool", hash = saved["hash"], arguments = Wire.Parse(arguments) };
        return await Ask("change.rehearse", new { label = "Test", steps = new[] { step } });
    }

    public Task<JToken> Apply(JToken rehearsal) => Ask("change.apply", new { ticket = (string)rehearsal["ticket"]! });

    public void Dispose() => Host.Dispose();
}
