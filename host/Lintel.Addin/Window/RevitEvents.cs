using Autodesk.Revit.ApplicationServices;
using Autodesk.Revit.DB.Events;
using Autodesk.Revit.UI;
using Autodesk.Revit.UI.Events;
using Lintel.Host.Pane;

namespace Lintel.Addin.Window;

/// <summary>The events that Lintel follows, subscribed to at start-up. No handler throws.</summary>
internal sealed class RevitEvents : IDisposable
{
#if REVIT2023_OR_GREATER
    private const bool TellsOfSelection = true;
#else
    private const bool TellsOfSelection = false;
#endif

    private readonly UIControlledApplication application;
    private readonly IdleLook later;

    public RevitEvents(UIControlledApplication application)
    {
        this.application = application;
        later = new IdleLook(() => Changed?.Invoke(), () => !TellsOfSelection && IsWatched?.Invoke() == true);
        application.ControlledApplication.ApplicationInitialized += OnStarted;
        application.ControlledApplication.DocumentChanged += OnChanging;
        application.ControlledApplication.DocumentSavedAs += OnChanged;
        application.ControlledApplication.DocumentClosed += OnClosed;
        application.ViewActivated += OnChanged;
        application.DialogBoxShowing += OnDialog;
        application.Idling += OnIdling;
#if REVIT2023_OR_GREATER
        application.SelectionChanged += OnChanging;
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
        application.ControlledApplication.DocumentChanged -= OnChanging;
        application.ControlledApplication.DocumentSavedAs -= OnChanged;
        application.ControlledApplication.DocumentClosed -= OnClosed;
        application.ViewActivated -= OnChanged;
        application.DialogBoxShowing -= OnDialog;
        application.Idling -= OnIdling;
#if REVIT2023_OR_GREATER
        application.SelectionChanged -= OnChanging;
#endif
#if REVIT2024_OR_GREATER
        application.ThemeChanged -= OnRestyled;
#endif
    }

    private void OnStarted(object? sender, ApplicationInitializedEventArgs _) => Guard.Run(() => Started?.Invoke((Application)sender!));

    private void OnChanged(object? sender, EventArgs _) => Guard.Run(() => Changed?.Invoke());

    private void OnChanging(object? sender, EventArgs _) => later.Ask();

    private void OnIdling(object? sender, IdlingEventArgs _) => Guard.Run(later.Idle);

    private void OnClosed(object? sender, DocumentClosedEventArgs _) => Guard.Run(() => Closed?.Invoke());

    private void OnDialog(object? sender, DialogBoxShowingEventArgs dialog) => Guard.Run(() => Dialog?.Invoke(dialog));

#if REVIT2024_OR_GREATER
    private void OnRestyled(object? sender, ThemeChangedEventArgs _) => Guard.Run(() => Restyled?.Invoke());
#endif
}
