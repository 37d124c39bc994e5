using Autodesk.Revit.ApplicationServices;
using Autodesk.Revit.DB.Events;
using Lintel.Compiling;
using Lintel.Host.Api;
using Lintel.Host.Builds;
using Lintel.Host.Data;
using Lintel.Host.Documents;
using Lintel.Host.Files;
using Lintel.Host.Llm;
using Lintel.Host.Methods;
using Lintel.Host.Model;
using Lintel.Host.Pipe;
using Lintel.Host.Policy;
using Lintel.Host.Ribbon;
using Lintel.Host.Rpc;
using Lintel.Host.SelfTest;
using Lintel.Host.Sharing;
using Lintel.Host.Skills;
using Lintel.Host.Tools;
using Lintel.Host.Usage;

namespace Lintel.Host;

/// <param name="Environment"><c>revit</c> or <c>studio</c>.</param>
/// <param name="DataFolder">The user's files.</param>
/// <param name="ToolsFolder">The built-in tools.</param>
/// <param name="Log">Takes what no caller can be told. Called on any thread.</param>
internal sealed record HostOptions(string Environment, string DataFolder, string ToolsFolder, Action<string> Log)
{
    /// <summary>How long a request may wait for Revit to be free.</summary>
    public TimeSpan Patience { get; init; } = TimeSpan.FromSeconds(5);

    /// <summary>Where the self-test works.</summary>
    public IScratchProjects? ScratchProjects { get; init; }

    /// <summary>The log's last lines, for the self-test's report.</summary>
    public Func<string>? LogTail { get; init; }

    /// <summary>Without them there are no <c>api.*</c> methods.</summary>
    public ApiOptions? Api { get; init; }

    public PipeLimits PipeLimits { get; init; } = new();

    /// <summary>Without it there is no <c>view.picture</c>.</summary>
    public Func<Autodesk.Revit.DB.View, int, Pictures.ViewPicture>? PictureOf { get; init; }

    /// <summary>The shipped skills.</summary>
    public string? SkillsFolder { get; init; }

    /// <summary>A policy that holds beside the machine's, which nothing turns off.</summary>
    public PolicyFile? TriedPolicy { get; init; }

    /// <summary>Asks the user where the office's rules say so.</summary>
    public IConfirmer? Confirmer { get; init; }

    /// <summary>Where a model lies, for its project's skills. Called on Revit's thread, so it must not touch the disk.</summary>
    public Func<Autodesk.Revit.DB.Document, IEnumerable<string>> ModelFolders { get; init; } = _ => [];

    /// <summary>Names what a model with no file was made from, so that the journal knows it again.</summary>
    public Func<Autodesk.Revit.DB.Document, string?> ModelSource { get; init; } = _ => null;
}

/// <summary>The whole host, for Studio or the add-in to give a thread, a window and a transport. Create it on Revit's thread.</summary>
internal sealed class LintelHost : IDisposable
{
    private const int ProtocolVersion = 1;

    private readonly RequestKeys keys = new();
    private readonly HostOptions options;
    private readonly Application application;
    private readonly IRevitWindow window;
    private readonly ScriptCompiler compiler;
    private readonly OpenDocuments documents;
    private readonly ToolStore tools;
    private readonly ToolScripts scripts;
    private readonly ApiMethods? api;
    private readonly LlmMethods llm;
    private readonly SkillShelf skills;
    private readonly UsageBook usage;
    private readonly int year;

    /// <summary>What Revit's thread last saw, for the threads that may not look.</summary>
    private volatile Seen seen = new(null, [], null);

    public LintelHost(HostOptions options, Application application, IRevitThread thread, IRevitWindow window, ScriptCompiler compiler)
    {
        (this.options, this.application, this.window, this.compiler) = (options, application, window, compiler);
        year = RevitYears.Of(application);
        var data = new DataFolder(options.DataFolder);
        var journal = new Journal(data, () => seen.Document, options.Log);
        documents = new OpenDocuments(window, options.ModelSource);
        documents.SavedAs += journal.NoteSavedAs;
        documents.Turned += journal.NoteTurned;
        tools = new ToolStore(options.ToolsFolder, data);
        scripts = new ToolScripts(compiler, isOnStandIn: options.Environment == "studio");
        Server = new RpcServer(options.Log);
        Queue = new RevitQueue(thread, options.Patience, Refresh);

        Policy = new OfficePolicy([.. PolicyFile.OfMachine(), .. new[] { options.TriedPolicy }.OfType<PolicyFile>()], tools, options.Log);
        new PolicyMethods(Policy, tools).AddTo(Server);
        var model = new ActiveModel(Queue, documents);
        Server.AddImmediate("host.status", _ => Status());
        new FolderMethods(data, tools, scripts, journal).AddTo(Server);
        new DocumentMethods(data, Policy).AddTo(Server);
        new GuardMethods(tools, scripts).AddTo(Server);
        llm = new LlmMethods(data, Policy, options.Log);
        llm.AddTo(Server);
        new SessionMethods().AddTo(Server);
        api = options.Api is null ? null : new ApiMethods(options.Api, tools, year);
        api?.AddTo(Server);
        new ModelMethods(model, window, options.Log).AddTo(Server);
        if (options.PictureOf is { } pictureOf) new Pictures.PictureMethods(model, pictureOf).AddTo(Server);
        skills = new SkillShelf(options.SkillsFolder, data, () => Server.Notify(SkillMethods.Changed, RpcServer.Nothing));
        // The data folder is one that Windows hides.
        var exports = options.Environment == "revit"
            ? Path.Combine(Environment.GetFolderPath(Environment.SpecialFolder.MyDocuments), "Lintel")
            : Path.Combine(data.Root, "exports");
        var files = new UserFiles(data.Root, exports);
        usage = new UsageBook(new UsageFile(data.Root, options.Log), tools, Server, options.Log);
        usage.AddMethods();
        var gate = new RunGate(Policy, tools, options.Confirmer);
        var builds = new BuildShelf(data, options.Log);
        new BuildMethods(builds, model, window).AddTo(Server);
        var running = new RunMethods(model, window, tools, scripts, journal, skills, files, usage, gate, builds);
        new TableMethods(files, running.Runs).AddTo(Server);
        running.AddTo(Server, keys);
        new SkillMethods(skills, data, model, running.Results).AddTo(Server, keys);

        var language = application.Language is LanguageType.Chinese_Simplified or LanguageType.Chinese_Traditional ? "zh" : "en";
        var clicks = new Clicks(documents, window, tools, running.Runs, skills, journal, options.Log);
        Ribbon = new PinnedTools(new RibbonFile(data), tools, clicks, language, Refresh, options.Log);
        new RibbonMethods(Ribbon, data, tools, scripts, Queue).AddTo(Server, keys);
        new ShelfMethods(data, tools, scripts, Ribbon, Server).Add();
        SelfTest = new SelfTester(options, application, window, scripts);
        SelfTest.AddTo(Server, keys, Queue);

        Queue.Starting += keys.Started;
        Server.Add("run.status", request => keys.Status(RequestKeys.KeyOf(request)));
        var launch = new RunningFile(data.Root, exports, options.Environment, year);
        journal.Hide(launch.Token);
        Mcp = new McpSwitch(options, launch, Server, keys, new ToolTitles(tools, running.Runs).Of);
        Mcp.AddMethods(data);
        Policy.Changed += FollowPolicy;
        FollowPolicy();

        application.DocumentChanged += OnDocumentChanged;
        compiler.StateChanged += Announce;
    }

    public RpcServer Server { get; }

    public RevitQueue Queue { get; }

    public OfficePolicy Policy { get; }

    public PinnedTools Ribbon { get; }

    public SelfTester SelfTest { get; }

    public McpSwitch Mcp { get; }

    /// <summary>Needs Revit's thread.</summary>
    public DocumentInfo? ActiveDocument => documents.Active?.Info;

    /// <summary>Starts the compiler, and compiles the built-in tools in the background.</summary>
    public void Warm()
    {
        Ribbon.Watch();
        // A team folder may be slow, and the first click must find its checks.
        _ = skills.Read();
        compiler.Start();
        new Thread(CompileBuiltIn) { IsBackground = true, Name = "Lintel warm-up" }.Start();
    }

    /// <summary>Call it on Revit's thread when the active document, the selection or the theme may have changed.</summary>
    public void Refresh() => Refresh(isInsideChange: false);

    private void Refresh(bool isInsideChange)
    {
        try
        {
            var document = ActiveDocument;
            if (!isInsideChange) skills.Follow(documents.Active is { } open ? options.ModelFolders(open.Document) : []);

            // Revit forbids edits while it tells of one, which does not make the model read-only.
            if (isInsideChange && document is not null && seen.Document is { } before && before.Token == document.Token)
                document = document with { IsReadOnly = before.IsReadOnly };
            var now = new Seen(document, document is null ? [] : [.. window.Selection], window.Appearance);
            if ((now.Document, now.Appearance) == (seen.Document, seen.Appearance) && now.Selection.SetEquals(seen.Selection)) return;
            seen = now;
            Announce();
        }
        catch (Exception error)
        {
            // It runs inside Revit's events and after work that has succeeded, and must fail neither.
            options.Log($"The status could not be refreshed: {error}");
        }
    }

    public void Dispose()
    {
        Policy.Changed -= FollowPolicy;
        McpRefusalNote.Leave(null, options.DataFolder, options.Log);
        Mcp.Dispose();
        keys.CancelAll();
        Policy.Dispose();
        Ribbon.Dispose();
        api?.Dispose();
        llm.Dispose();
        usage.Dispose();
        compiler.StateChanged -= Announce;
        application.DocumentChanged -= OnDocumentChanged;
    }

    /// <summary>Under a lock, so that the last word is also the newest.</summary>
    private void FollowPolicy()
    {
        lock (Policy)
        {
            var refusal = Policy.McpRefusal;
            McpRefusalNote.Leave(refusal, options.DataFolder, options.Log);
            Mcp.Forbid(refusal);
        }
    }

    private void CompileBuiltIn()
    {
        try
        {
            scripts.Warm(tools.Scan().Tools.Where(each => each.Origin == ToolStore.BuiltIn).Select(each => each.Tool), options.Log);
        }
        catch (Exception error)
        {
            // An exception that left this thread would end Revit. Each tool is tried again when it is asked for.
            options.Log($"The built-in tools were not all compiled ahead: {error.Message}");
        }
    }

    private void OnDocumentChanged(object? sender, DocumentChangedEventArgs change)
    {
        if (documents.Note(change)) Refresh(isInsideChange: true);
    }

    /// <summary>Under a lock, so that the last notice sent is also the newest.</summary>
    private void Announce()
    {
        lock (keys) Server.Notify("host.changed", Status());
    }

    private HostStatus Status()
    {
        var now = seen;
        return new(
            ProtocolVersion, options.Environment, year, compiler.State, Queue.Busy, now.Document, now.Selection.Count, now.Appearance);
    }

    private sealed record Seen(DocumentInfo? Document, HashSet<Autodesk.Revit.DB.ElementId> Selection, Appearance? Appearance);
}
