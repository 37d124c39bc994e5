namespace Lintel.Host.Rpc;

/// <summary>
/// The one door to Revit's thread. Work runs in order and at most once, and never starts after its caller was told otherwise.
/// </summary>
/// <param name="thread">Revit's thread.</param>
/// <param name="patience">How long work may wait before it is refused.</param>
/// <param name="afterEach">Runs on Revit's thread after each piece of work, before its caller hears. It never throws.</param>
internal sealed class RevitQueue(IRevitThread thread, TimeSpan patience, Action afterEach)
{
    public const int MostWaiting = 2000;

    private readonly LinkedList<Action> waiting = [];
    private int running;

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
        var place = Enqueue(() => Perform(work, outcome));
        using var expiry = new CancellationTokenSource(patience);
        using var onExpiry = expiry.Token.Register(() => Withdraw(Refusal("Revit is busy, so the request was not started.")));
        using var onCancel = cancellation.Register(() => Withdraw(new OperationCanceledException()));
        thread.Post(RunWaiting);
        return await outcome.Task;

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

    private static ProblemException Refusal(string cause) =>
        new(Codes.Busy, cause, "Close any dialog or finish the command in Revit, then try again.");

    private LinkedListNode<Action> Enqueue(Action work)
    {
        lock (waiting)
            return waiting.Count < MostWaiting ? waiting.AddLast(work) : throw Refusal($"{MostWaiting} requests are already waiting.");
    }

    private void RunWaiting()
    {
        while (Take() is { } work) work();
    }

    private Action? Take()
    {
        lock (waiting)
        {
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
