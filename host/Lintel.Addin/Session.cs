using System.Globalization;
using System.Runtime.InteropServices;
using Autodesk.Revit.UI;
using Lintel.Addin.Mcp;
using Lintel.Addin.Pane;
using Lintel.Addin.Ribbon;
using Lintel.Addin.SelfTest;
using Lintel.Addin.Window;
using Lintel.Compiling;
using Lintel.Host;
using Lintel.Host.Pipe;
using Lintel.Host.Ribbon;
using Lintel.Host.Rpc;
using Lintel.Host.Tools;

namespace Lintel.Addin;

/// <summary>Lintel in one Revit process, from start-up to shutdown.</summary>
internal sealed class Session : IDisposable
{
    private readonly DialogAnswers dialogs = new();
    private readonly UIControlledApplication application;
    private readonly int year;
    private readonly ExternalPump pump;
    private readonly DockedPane pane;
    private readonly RibbonTab tab;
    private readonly RevitEvents events;
    private ScriptCompiler? compiler;
    private LintelHost? host;
    private Commands? commands;
    private CardThread? card;
    private volatile Appearance? lastLook;
    private bool isWarm;

    /// <summary>Does all that Revit allows only at start-up.</summary>
    public Session(UIControlledApplication application)
    {
        this.application = application;
        var revit = application.ControlledApplication;
        year = int.Parse(revit.VersionNumber, CultureInfo.InvariantCulture);
        Installation.Log.Write($"Starting in Revit {revit.SubVersionNumber} on {RuntimeInformation.FrameworkDescription}.");
        pump = new ExternalPump(application.MainWindowHandle);
        pane = new DockedPane(year, Appearance, Server);
        application.RegisterDockablePane(DockedPane.Id, "Lintel", pane);
        tab = new RibbonTab(application, PinnedTools.StoredIn(new(Installation.Data), Installation.Tools), Appearance);
        events = new RevitEvents(application)
        {
            Started = started => Begin(new UIApplication(started)),
            Changed = () => host?.Refresh(),
            Closed = () => pump.Thread.Post(() => host?.Refresh()),
            Restyled = Restyle,
            Dialog = dialogs.Answer,
            IsWatched = () => pane.IsVisible,
        };
        // An add-in that is loaded into a running Revit is never told that Revit has started.
        if (revit.IsLateAddinLoading) _ = pump.Run(Begin);
    }

    private Appearance Appearance => RevitAppearance.Of(application.ControlledApplication.Language);

    /// <summary>Creates the host, unless that has been done. It needs the application, which start-up is not given.</summary>
    public Commands Begin(UIApplication revit)
    {
        if (commands is not null) return commands;
        compiler ??= new(Installation.Compiler, Installation.Compiled, ScriptReferences.ForRunningProcess(), RevitYears.Symbols(year));
        var options = new HostOptions("revit", Installation.Data, Installation.Tools, Installation.Log.Write)
        {
            ScratchProjects = new ScratchProjects(revit.Application),
            LogTail = () => Installation.Log.Tail(lines: 100),
            Api = Installation.Api,
            Confirmer = new RevitConfirmer(revit),
            PictureOf = ViewImages.Of,
            SkillsFolder = Installation.Skills,
            ModelFolders = ModelFolders.Of,
        };
        host = new LintelHost(options, revit.Application, pump.Thread, new RevitWindow(revit, dialogs), compiler);
        commands = new Commands(revit, host, pane, tab);
        host.Refresh();
        host.Ribbon.Changed += () => pump.Thread.Post(ShowPins);
        host.Ribbon.Watch();
        StartMcp(host.Mcp, commands);
        ShowPins();
        if (host.Ribbon.Pins.Count > 0) Warm();
        _ = Task.Run(Installation.BrowserFolders(year).RemoveAbandoned);
        return commands;
    }

    public void Dispose()
    {
        // The browser goes first, while its window is still there.
        pane.Dispose();
        events.Dispose();
        pump.Dispose();
        host?.Dispose();
        card?.Dispose();
        compiler?.Dispose();
    }

    /// <summary>For the pane, which is outside any API context, and which Revit may restore before it has finished starting.</summary>
    private async Task<RpcServer> Server()
    {
        if (host is null) await pump.Run(Begin);
        Warm();
        return host!.Server;
    }

    private void StartMcp(McpSwitch mcp, Commands ready)
    {
        lastLook = Appearance;
        card = new CardThread(mcp, application.MainWindowHandle, () => lastLook, () => pump.Thread.Post(ready.ShowHistory));
        var (wasOn, hadClients) = (false, false);
        mcp.Changed += status =>
        {
            card.Follow(status);
            if (status.IsOn != wasOn) pump.Thread.Post(ShowPins);
            if (status.Clients.Count > 0 && !hadClients) pump.Thread.Post(Warm);
            (wasOn, hadClients) = (status.IsOn, status.Clients.Count > 0);
        };
        mcp.Start();
    }

    /// <summary>Until the pane opens, a tool is pinned or a client connects, Revit does not pay for the compiler.</summary>
    private void Warm()
    {
        if (!isWarm) host!.Warm();
        isWarm = true;
    }

    private void ShowPins()
    {
        if (host is null) return;
        tab.IsMcpOn = host.Mcp.Status.IsOn;
        tab.Show(host.Ribbon.Pins, Appearance);
    }

    private void Restyle()
    {
        lastLook = Appearance;
        pane.Follow(Appearance);
        ShowPins();
        host?.Refresh();
    }
}
