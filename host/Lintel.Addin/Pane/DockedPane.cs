using System.Windows;
using System.Windows.Interop;
using System.Windows.Threading;
using Autodesk.Revit.UI;
using Lintel.Host;
using Lintel.Host.Pane;
using Lintel.Host.Rpc;

namespace Lintel.Addin.Pane;

/// <summary>The dockable pane. It tells <see cref="PaneLife"/> what Revit does to its window, and does what that decides.</summary>
internal sealed class DockedPane : IDockablePaneProvider, IFrameworkElementCreator, IPaneView, IDisposable
{
    private readonly Dispatcher dispatcher = Dispatcher.CurrentDispatcher;
    private readonly Func<Task<RpcServer>> server;
    private Appearance appearance;
    private PaneFrame? frame;
    private HwndSource? window;
    private Browser? browser;
    private int closings;

    /// <param name="server">The host's, once Revit has started.</param>
    public DockedPane(int year, Appearance appearance, Func<Task<RpcServer>> server)
    {
        (this.appearance, this.server) = (appearance, server);
        Life = new PaneLife(this, year, Installation.BrowserFolders(year), Installation.Log.Write);
        dispatcher.UnhandledException += OnUnhandled;
    }

    /// <summary>Revit remembers the pane's place by it, so it never changes.</summary>
    public static DockablePaneId Id => new(new Guid("3ddfee3e-1b72-4103-bc69-e62eb5715ce1"));

    public PaneLife Life { get; }

    public PaneFindings Findings { get; } = new();

    public bool IsVisible => frame is { IsVisible: true };

    public void SetupDockablePane(DockablePaneProviderData data)
    {
        data.FrameworkElementCreator = this;
        data.VisibleByDefault = false;
        // Otherwise a click in the pane would clear the selection.
        data.EditorInteraction = new EditorInteraction(EditorInteractionType.KeepAlive);
        data.InitialState = new DockablePaneState { DockPosition = DockPosition.Right, MinimumWidth = 360 };
    }

    public FrameworkElement CreateFrameworkElement()
    {
        Findings.Frames++;
        var created = new PaneFrame();
        created.Wear(appearance.Theme);
        created.IsVisibleChanged += (_, _) => WhenIdle(() => Enter(created));
        created.Loaded += (_, _) => WhenIdle(() => Enter(created));
        return created;
    }

    public void Follow(Appearance revit)
    {
        appearance = revit;
        frame?.Wear(revit.Theme);
        if (Life.Notice is { } notice) Show(notice);
    }

    public string? FindRuntime() => BrowserRuntime.Version();

    public async Task Open(string dataFolder)
    {
        var closingsBefore = closings;
        var host = await server();
        if (closings != closingsBefore) return;
        var opened = browser = new Browser(host, Life);
        frame!.Child = opened.Control;
        await opened.Open(dataFolder, appearance.Theme);
        if (opened == browser) _ = Findings.Examine(opened);
    }

    public Task Reload() => browser!.Load();

    public void Close()
    {
        closings++;
        // First, since leaving the window changes the control's visibility, which a dead one answers by throwing.
        browser?.Dispose();
        browser = null;
        Guard.Run(() => frame?.Child = null);
    }

    public void Show(PaneNotice notice) => frame?.Explain(notice, appearance, () => WhenIdle(() => Life.Proceed()));

    public void Dispose()
    {
        Life.Stop();
        window?.Disposed -= OnWindowDestroyed;
        dispatcher.UnhandledException -= OnUnhandled;
    }

    /// <summary>WPF itself calls into a control whose browser has just died, before we hear of that.</summary>
    private void OnUnhandled(object sender, DispatcherUnhandledExceptionEventArgs unhandled)
    {
        if (browser?.MayHaveThrown(unhandled.Exception) != true) return;
        unhandled.Handled = true;
        Installation.Log.Write($"WebView2 threw into Revit's message loop: {unhandled.Exception}");
    }

    /// <summary>Starting a browser while Revit is still laying out its own windows gives a black pane.</summary>
    private void WhenIdle(Action work) => dispatcher.BeginInvoke(DispatcherPriority.ContextIdle, new Action(() => Guard.Run(work)));

    private void Enter(PaneFrame shown)
    {
        if (!shown.IsVisible || PresentationSource.FromVisual(shown) is not HwndSource parent) return;
        if (shown != frame || parent != window)
        {
            Leave();
            (frame, window) = (shown, parent);
            parent.Disposed += OnWindowDestroyed;
            Findings.Windows++;
            shown.Wear(appearance.Theme);
        }

        _ = Life.Shown();
    }

    private void OnWindowDestroyed(object? sender, EventArgs destroyed) => Guard.Run(Leave);

    private void Leave()
    {
        window?.Disposed -= OnWindowDestroyed;
        Life.WindowLost();
        (frame, window) = (null, null);
    }
}
