using Autodesk.Revit.ApplicationServices;
using Autodesk.Revit.DB.Events;
using Autodesk.Revit.UI;
using Autodesk.Revit.UI.Events;

namespace Lintel.Addin.Window;

/// <summary>The events that Lintel follows, subscribed to at start-up. No handler throws.</summary>
internal sealed class RevitEvents : IDisposable
{
    private readonly UIControlledApplication application;

    public RevitEvents(UIControlledApplication application)
    {
        this.application = application;
        application.ControlledApplication.ApplicationInitialized += OnStarted;
        application.ControlledApplication.DocumentSavedAs += OnChanged;
        application.ControlledApplication.DocumentClosed += OnClosed;
        application.ViewActivated += OnChanged;
        application.DialogBoxShowing += OnDialog;
#if REVIT2023_OR_GREATER
        application.SelectionChanged += OnChanged;
#else
        application.Idling += OnIdling;
#endif
#if REVIT2024_OR_GREATER
        application.ThemeChanged += OnRestyled;
#endif
    }

    public Action<Application>? Started { get; init; }

    /// <summary>The active document, its title or the selection may be another.</summary>
    public Action? Changed { get; init; }

    /// <summary>Revit has not yet settled which document is active next.</summary>
    public Action? Closed { get; init; }

    public Action? Restyled { get; init; }

    public Action<DialogBoxShowingEventArgs>? Dialog { get; init; }

    /// <summary>Whether anything on screen shows the selection.</summary>
    public Func<bool>? IsWatched { get; init; }

    public void Dispose()
    {
        application.ControlledApplication.ApplicationInitialized -= OnStarted;
        application.ControlledApplication.DocumentSavedAs -= OnChanged;
        application.ControlledApplication.DocumentClosed -= OnClosed;
        application.ViewActivated -= OnChanged;
        application.DialogBoxShowing -= OnDialog;
#if REVIT2023_OR_GREATER
        application.SelectionChanged -= OnChanged;
#else
        application.Idling -= OnIdling;
#endif
#if REVIT2024_OR_GREATER
        application.ThemeChanged -= OnRestyled;
#endif
    }

    private void OnStarted(object? sender, ApplicationInitializedEventArgs _) => Guard.Run(() => Started?.Invoke((Application)sender!));

    private void OnChanged(object? sender, EventArgs _) => Guard.Run(() => Changed?.Invoke());

    private void OnClosed(object? sender, DocumentClosedEventArgs _) => Guard.Run(() => Closed?.Invoke());

    private void OnDialog(object? sender, DialogBoxShowingEventArgs dialog) => Guard.Run(() => Dialog?.Invoke(dialog));

#if REVIT2024_OR_GREATER
    private void OnRestyled(object? sender, ThemeChangedEventArgs _) => Guard.Run(() => Restyled?.Invoke());
#endif

#if !REVIT2023_OR_GREATER
    private readonly System.Diagnostics.Stopwatch sinceLooked = System.Diagnostics.Stopwatch.StartNew();

    /// <summary>Revit 2022 does not say when the selection changes, and goes idle at every move of the mouse.</summary>
    private void OnIdling(object? sender, IdlingEventArgs idling)
    {
        if (sinceLooked.ElapsedMilliseconds < 200 || IsWatched?.Invoke() != true) return;
        OnChanged(sender, idling);
        sinceLooked.Restart();
    }
#endif
}
