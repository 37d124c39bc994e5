using Lintel.Compiling;

namespace Lintel.Host.Pane;

/// <summary>
/// Lets Esc stop this thread's scripts until it is disposed. No click and no message gets through while a script holds Revit's
/// thread, so another thread looks at the key.
/// </summary>
internal sealed class EscapeKey : IDisposable
{
    private readonly Func<int>? outer = Watchdog.StopRequests;
    private readonly Func<bool> isDown;
    private readonly Timer timer;
    private readonly CancellationTokenSource pressed = new();
    private bool wasDown;
    private bool isDisposed;
    private volatile int presses;

    public EscapeKey(Func<bool> isDown, TimeSpan interval)
    {
        // The Esc that ended a command is what let the waiting work start, and must not also stop it.
        (this.isDown, wasDown) = (isDown, isDown());
        Watchdog.StopRequests = () => presses;
        timer = new Timer(_ => Look(), null, interval, interval);
    }

    /// <summary>For work of many scripts, of which a press would otherwise stop only one.</summary>
    public CancellationToken Pressed => pressed.Token;

    public void Look()
    {
        lock (isDown)
        {
            // The timer may call once more after it is disposed.
            if (isDisposed) return;
            var now = isDown();
            if (now && !wasDown)
            {
                pressed.Cancel();
                presses++;
            }

            wasDown = now;
        }
    }

    public void Dispose()
    {
        lock (isDown) isDisposed = true;
        timer.Dispose();
        pressed.Dispose();
        Watchdog.StopRequests = outer;
    }
}
