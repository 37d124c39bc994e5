using System.Diagnostics;
using System.Windows.Threading;
using Lintel.Host;
using Lintel.Host.Pipe;

namespace Lintel.Addin.Mcp;

/// <summary>The activity card, on a thread of its own, so that it is drawn and can be clicked while a script holds Revit's.</summary>
/// <param name="mcp">The switch.</param>
/// <param name="revit">Revit's main window.</param>
/// <param name="appearance">Safe on any thread.</param>
/// <param name="showHistory">Safe on any thread.</param>
internal sealed class CardThread(McpSwitch mcp, IntPtr revit, Func<Appearance> appearance, Action showHistory) : IDisposable
{
    private static readonly TimeSpan BetweenLooks = TimeSpan.FromMilliseconds(250);

    private readonly Lazy<Task<Dispatcher>> thread = new(Start);
    private readonly ActivityCard card = new();
    private readonly Stopwatch clock = Stopwatch.StartNew();
    private CardWindow? window;
    private DispatcherTimer? timer;

    /// <summary>On any thread. Revit pays for no thread until a client has run something.</summary>
    public void Follow(McpStatus status)
    {
        if (status.Activity is null) return;
        Post(() =>
        {
            card.Follow(mcp.Status, clock.Elapsed);
            Draw();
        });
    }

    public void Dispose()
    {
        if (thread.IsValueCreated) Post(() => Dispatcher.CurrentDispatcher.BeginInvokeShutdown(DispatcherPriority.Normal));
    }

    private static Task<Dispatcher> Start()
    {
        var started = new TaskCompletionSource<Dispatcher>();
        var own = new Thread(() => Guard.Run(() =>
        {
            Dispatcher.CurrentDispatcher.UnhandledException += (_, fault) =>
            {
                Installation.Log.Write(fault.Exception.ToString());
                fault.Handled = true;
            };
            started.SetResult(Dispatcher.CurrentDispatcher);
            Dispatcher.Run();
        }))
        { IsBackground = true, Name = "Lintel activity card" };
        own.SetApartmentState(ApartmentState.STA);
        own.Start();
        return started.Task;
    }

    private void Post(Action work) => _ = thread.Value.ContinueWith(own => own.Result.BeginInvoke(work), TaskScheduler.Default);

    private void Draw()
    {
        var look = appearance();
        var face = card.FaceAt(clock.Elapsed, window is { IsVisible: true, IsMouseOver: true }, look);
        timer ??= new(BetweenLooks, DispatcherPriority.Normal, (_, _) => Draw(), Dispatcher.CurrentDispatcher);
        timer.IsEnabled = face is not null;
        if (face is null || CardPlace.IsMinimised(revit))
        {
            window?.Hide();
            return;
        }

        window ??= new CardWindow(showHistory, () => mcp.Switch(isOn: false), () => mcp.ShowCard(isShown: false));
        window.Wear(face, look.Theme);
        window.Show();
        CardPlace.Follow(window.Handle, revit);
    }
}
