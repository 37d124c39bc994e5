namespace Lintel.Host.Rpc;

/// <summary>
/// The one door to Revit's thread. Work runs in order and at most once, and never starts after its caller was told otherwise.
/// </summary>
/// <param name="thread">Revit's thread.</param>
/// <param name="patience">How long work may wait for Revit to be free before it is refused.</param>
/// <param name="afterEach">Runs on Revit's thread after each piece of work, before its caller hears. It never throws.</param>
internal sealed class RevitQueue(IRevitThread thread, TimeSpan patience, Action afterEach)
{
    public const int MostWaiting = 2000;

    /// <summary>Behind Lintel's own work the wait has an end, so it may be this many times as long.</summary>
    private const int PatienceBehindOwnWork = 6;

    private static readonly TimeSpan BetweenPosts = TimeSpan.FromMilliseconds(250);

    private readonly LinkedList<Action> waiting = [];
    private int running;
    private bool isServing;
    private bool isReminding;

    /// <summary>Raised on Revit's thread before each piece of work, with the token that cancels it.</summary>
    public event Action<CancellationToken>? Starting;

    public int Busy
    {
        get
        {
            lock (waiting) return waiting.Count + running;
        }
    }

    public async Task<T> Run<T>(Func<T> work, CancellationToken cancellation = default)
    {
        cancellation.ThrowIfCancellationRequested();
        var outcome = new TaskCompletionSource<T>(TaskCreationOptions.RunContinuationsAsynchronously);
        var place = Enqueue(() =>
        {
            Starting?.Invoke(cancellation);
            Perform(work, outcome);
        });
        using var stall = new CancellationTokenSource(patience);
        using var expiry = new CancellationTokenSource(TimeSpan.FromTicks(patience.Ticks * PatienceBehindOwnWork));
        using var onStall = stall.Token.Register(() => GiveUp(isLastCall: false));
        using var onExpiry = expiry.Token.Register(() => GiveUp(isLastCall: true));
        using var onCancel = cancellation.Register(() => Withdraw(new OperationCanceledException()));
        thread.Post(RunWaiting);
        _ = Remind();
        return await outcome.Task;

        void GiveUp(bool isLastCall)
        {
            lock (waiting)
            {
                if (!isServing) Withdraw(RevitIsBusy());
                else if (isLastCall) Withdraw(LintelIsBusy("Lintel is still at work on an earlier request"));
            }
        }

        void Withdraw(Exception reason)
        {
            lock (waiting)
            {
                if (place.List is null) return;
                waiting.Remove(place);
            }

            outcome.SetException(reason);
        }
    }

    private static ProblemException RevitIsBusy() => new(
        Codes.Busy, "Revit is busy, so the request was not started.", "Close any dialog or finish the command in Revit, then try again.");

    private static ProblemException LintelIsBusy(string cause) =>
        new(Codes.Busy, $"{cause}, so this request was not started.", "Wait for that to end or stop it, then try again.");

    private LinkedListNode<Action> Enqueue(Action work)
    {
        lock (waiting)
            return waiting.Count < MostWaiting ? waiting.AddLast(work) : throw LintelIsBusy($"{MostWaiting} requests are waiting");
    }

    /// <summary>Revit may deny a raise, or sleep in the background. Waiting work expires, and so the reminders end.</summary>
    private async Task Remind()
    {
        lock (waiting)
        {
            if (isReminding) return;
            isReminding = true;
        }

        while (true)
        {
            await Task.Delay(BetweenPosts).ConfigureAwait(false);
            lock (waiting)
            {
                isReminding = waiting.Count > 0;
                if (!isReminding) return;
                if (isServing) continue;
            }

            thread.Post(RunWaiting);
        }
    }

    private void RunWaiting()
    {
        while (Take() is { } work) work();
    }

    private Action? Take()
    {
        lock (waiting)
        {
            isServing = waiting.Count > 0;
            if (waiting.First is not { } next) return null;
            waiting.RemoveFirst();
            running = 1;
            return next.Value;
        }
    }

    private void Perform<T>(Func<T> work, TaskCompletionSource<T> outcome)
    {
        try
        {
            T result;
            try
            {
                result = work();
            }
            finally
            {
                lock (waiting) running = 0;
                afterEach();
            }

            outcome.SetResult(result);
        }
        catch (Exception error)
        {
            outcome.SetException(error);
        }
    }
}
