using System.IO;
using System.Windows;
using System.Windows.Threading;
using Lintel.Addin.Window;
using Lintel.Host;
using Lintel.Host.Pane;
using Lintel.Host.Rpc;
using Microsoft.Web.WebView2.Core;
using Microsoft.Web.WebView2.Wpf;

namespace Lintel.Addin.Pane;

/// <summary>
/// One life of the WebView2 control. Its handlers only decide or queue, since a wait or a dialog inside one hangs the browser.
/// It may call nothing that Revit 2024's SDK, 1.0.1343.22, lacks. The newest member here is Profile, from 1.0.1210.39.
/// </summary>
internal sealed class Browser : IDisposable
{
    // Built in code, since XAML could bind to Revit's copy of the SDK.
    private readonly WebView2 control = new();
    private readonly RpcServer server;
    private readonly PaneLife life;
    private readonly PaneBridge bridge;
    private TaskCompletionSource<bool>? loading;
    private ulong navigation;
    private bool isDisposed;

    public Browser(RpcServer server, PaneLife life)
    {
        (this.server, this.life) = (server, life);
        bridge = new PaneBridge(server.Answer, Later, text => control.CoreWebView2?.PostWebMessageAsString(text), Installation.Log.Write);
        server.Notified += bridge.Notify;
    }

    public UIElement Control => control;

    public string WindowClass => Win32.ClassOfFirstChild(control.Handle);

    /// <summary>The control must be in a window that is shown.</summary>
    public async Task Open(string dataFolder, Theme theme)
    {
        if (!File.Exists(Path.Combine(Installation.Web, "index.html")))
            throw new FileNotFoundException($"There is no index.html in {Installation.Web}. Install Lintel again.");
        var back = PaneFrame.BackgroundOf(theme);
        control.DefaultBackgroundColor = System.Drawing.Color.FromArgb(back.R, back.G, back.B);
        var environment = await BrowserRuntime.Start(dataFolder);
        if (isDisposed) return;
        await BrowserRuntime.Attach(control, environment);
        if (isDisposed) return;

        var core = control.CoreWebView2;
        // For the first paint. After that the page follows host.status.
        core.Profile.PreferredColorScheme =
            theme == Theme.Dark ? CoreWebView2PreferredColorScheme.Dark : CoreWebView2PreferredColorScheme.Light;
        Restrict(core);
        core.WebMessageReceived += (_, message) => Guard.Run(() => bridge.Receive(message.Source, message.TryGetWebMessageAsString()));
        core.NavigationCompleted += OnNavigated;
        core.ProcessFailed += OnProcessFailed;
        await Load();
    }

    public Task Load()
    {
        loading = new TaskCompletionSource<bool>(TaskCreationOptions.RunContinuationsAsynchronously);
        control.CoreWebView2.Navigate(PaneOrigin.Page);
        return loading.Task;
    }

    /// <summary>Evaluates an expression of ours in the page, waits for its promise, and gives the DevTools protocol's reply.</summary>
    public Task<string> Evaluate(string expression) => control.CoreWebView2.CallDevToolsProtocolMethodAsync(
        "Runtime.evaluate", Wire.Write(new { expression, awaitPromise = true, returnByValue = true }));

    public bool MayHaveThrown(Exception error) =>
        error.TargetSite?.Module.Assembly is { } thrower
        && (thrower == control.GetType().Assembly || thrower == typeof(CoreWebView2).Assembly);

    public void Dispose()
    {
        isDisposed = true;
        server.Notified -= bridge.Notify;
        Guard.Run(control.Dispose);
    }

    private void Later(Action work) => control.Dispatcher.BeginInvoke(DispatcherPriority.Normal, new Action(() =>
    {
        if (!isDisposed) Guard.Run(work);
    }));

    private void Restrict(CoreWebView2 core)
    {
        var settings = core.Settings;
        settings.AreHostObjectsAllowed = false;
        settings.AreDevToolsEnabled = false;
        settings.AreDefaultScriptDialogsEnabled = false;
        settings.AreBrowserAcceleratorKeysEnabled = false;
        settings.IsStatusBarEnabled = false;
        settings.IsGeneralAutofillEnabled = false;
        settings.IsSwipeNavigationEnabled = false;
        core.SetVirtualHostNameToFolderMapping(PaneOrigin.HostName, Installation.Web, CoreWebView2HostResourceAccessKind.Deny);
        core.NavigationStarting += OnNavigating;
        core.FrameNavigationStarting += (_, frame) => frame.Cancel = true;
        // A dropped file asks for a new window, or in older runtimes for a navigation.
        core.NewWindowRequested += (_, window) => window.Handled = true;
        core.PermissionRequested += (_, permission) => permission.State = CoreWebView2PermissionState.Deny;
    }

    private void OnNavigating(object? sender, CoreWebView2NavigationStartingEventArgs start)
    {
        start.Cancel = !PaneOrigin.MayNavigateTo(start.Uri);
        if (start.Cancel) return;
        navigation = start.NavigationId;
        bridge.ForgetPage();
    }

    private void OnNavigated(object? sender, CoreWebView2NavigationCompletedEventArgs end)
    {
        if (end.NavigationId != navigation) return;
        if (end.IsSuccess) loading?.TrySetResult(true);
        else loading?.TrySetException(new IOException($"The page did not load ({end.WebErrorStatus})."));
    }

    private void OnProcessFailed(object? sender, CoreWebView2ProcessFailedEventArgs failure)
    {
        // The runtime restarts its other processes by itself, and a page that is only slow will come back.
        var (kind, cause) = (failure.ProcessFailedKind, $"{failure.ProcessFailedKind}: {failure.Reason}, code {failure.ExitCode}.");
        if (kind == CoreWebView2ProcessFailedKind.BrowserProcessExited) Later(() => life.BrowserDied(cause));
        else if (kind == CoreWebView2ProcessFailedKind.RenderProcessExited) Later(() => life.RendererDied(cause));
        else Installation.Log.Write($"WebView2 reports {cause}");
    }
}
