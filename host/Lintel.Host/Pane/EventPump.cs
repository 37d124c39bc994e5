namespace Lintel.Host.Pane;

/// <summary>Revit's thread behind one external event, which may be denied, and which merges many raises into one run.</summary>
/// <param name="raise">Raises the event and wakes Revit. False if Revit turned it down.</param>
/// <param name="pause">How long to wait before raising again.</param>
internal sealed class EventPump(Func<bool> raise, Func<Task> pause, Action<string> log) : IRevitThread, IDisposable
{
    public const int MostRaises = 40;

    private readonly List<Action> posted = [];
    private bool isRetrying;
    private bool isRunning;
    private bool isDisposed;

    public void Post(Action runWaiting)
    {
        lock (posted)
        {
            if (isDisposed) return;
            if (!posted.Contains(runWaiting)) posted.Add(runWaiting);
            if (isRunning) return;
        }

        if (!TryRaise()) _ = RaiseAgain();
    }

    /// <summary>The event's handler. It never throws, and does nothing if a dialog's message loop calls it from within itself.</summary>
    public void Execute()
    {
        lock (posted)
        {
            if (isRunning) return;
            isRunning = true;
        }

        while (Take() is { } work)
        {
            try
            {
                work();
            }
            catch (Exception error)
            {
                log($"Work on Revit's thread failed: {error}");
            }
        }
    }

    public void Dispose()
    {
        lock (posted)
        {
            isDisposed = true;
            posted.Clear();
        }
    }

    private Action? Take()
    {
        lock (posted)
        {
            var next = posted.FirstOrDefault();
            isRunning = next is not null;
            if (isRunning) posted.RemoveAt(0);
            return next;
        }
    }

    private bool TryRaise()
    {
        try
        {
            return raise();
        }
        catch (Exception error)
        {
            log($"The external event could not be raised: {error.Message}");
            return true;
        }
    }

    private async Task RaiseAgain()
    {
        lock (posted)
        {
            if (isRetrying) return;
            isRetrying = true;
        }

        var isRaised = false;
        for (var raises = 1; raises < MostRaises && !isRaised; raises++)
        {
            await pause().ConfigureAwait(false);
            lock (posted) isRaised = posted.Count == 0;
            isRaised = isRaised || TryRaise();
        }

        lock (posted) isRetrying = false;
        if (!isRaised) log($"Revit turned down the external event {MostRaises} times running.");
    }
}
