using Autodesk.Revit.UI;
using Lintel.Host.Pane;

namespace Lintel.Addin.Window;

/// <summary>Lintel's one external event. Create it in an API context.</summary>
internal sealed class ExternalPump : IExternalEventHandler, IDisposable
{
    private readonly ExternalEvent external;
    private readonly IntPtr mainWindow;
    private UIApplication? revit;

    public ExternalPump(IntPtr mainWindow)
    {
        this.mainWindow = mainWindow;
        Thread = new EventPump(Raise, () => Task.Delay(250), Installation.Log.Write);
        external = ExternalEvent.Create(this);
    }

    public EventPump Thread { get; }

    public Task<T> Run<T>(Func<UIApplication, T> work)
    {
        var outcome = new TaskCompletionSource<T>(TaskCreationOptions.RunContinuationsAsynchronously);
        Thread.Post(() =>
        {
            try
            {
                outcome.SetResult(work(revit!));
            }
            catch (Exception error)
            {
                outcome.SetException(error);
            }
        });
        return outcome.Task;
    }

    public void Execute(UIApplication app)
    {
        revit = app;
        using (Win32.WatchEscape()) Thread.Execute();
    }

    public string GetName() => "Lintel";

    public void Dispose()
    {
        Thread.Dispose();
        external.Dispose();
    }

    private bool Raise()
    {
        var request = external.Raise();
        Win32.Wake(mainWindow);
        return request is ExternalEventRequest.Accepted or ExternalEventRequest.Pending;
    }
}
