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
    private bool wasDown;
    private volatile int presses;

    public EscapeKey(Func<bool> isDown, TimeSpan interval)
    {
        // The Esc that ended a command is what let the waiting work start, and must not also stop it.
        (this.isDown, wasDown) = (isDown, isDown());
        Watchdog.StopRequests = () => presses;
        timer = new Timer(_ => Look(), null, interval, interval);
    }

    public void Look()
    {
        lock (isDown)
        {
            var now = isDown();
            if (now && !wasDown) presses++;
            wasDown = now;
        }
    }

    public void Dispose()
    {
        timer.Dispose();
        Watchdog.StopRequests = outer;
    }
}
