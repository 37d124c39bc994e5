using System.ComponentModel;
using System.Diagnostics;
using System.Runtime.CompilerServices;

namespace Lintel.Compiling;

/// <summary>What the checks that the compiler injects call. It is public for them alone, and is no part of the script library.</summary>
[EditorBrowsable(EditorBrowsableState.Never)]
public static class Watchdog
{
    [ThreadStatic]
    private static Shift? current;

    /// <summary>Counts the user's requests to stop. One that comes during a watch on this thread cancels it.</summary>
    [field: ThreadStatic]
    internal static Func<int>? StopRequests { get; set; }

    /// <summary>Once true it stays true until the watch ends, so a stop that something swallows is thrown again.</summary>
    public static bool IsStopping => current?.Stopped is not null;

    internal static StopReason? Stopped => current?.Stopped;

    /// <summary>Before each repeat of a loop.</summary>
    public static void Check()
    {
        if (current?.Poll() is { } reason) throw new ScriptStoppedException(reason);
    }

    /// <summary>On entering a function. It returns true so that it can stand in an expression.</summary>
    public static bool Enter()
    {
        Check();
        if (HasStack()) return true;
        current?.Stopped = StopReason.Recursion;
        throw new ScriptStoppedException(StopReason.Recursion);
    }

    /// <summary>When Revit has failed to regenerate the model. It returns false so that it can stand in a filter.</summary>
    public static bool Abandon()
    {
        current?.Stopped ??= StopReason.Regeneration;
        return false;
    }

    /// <summary>Round each transaction that a script makes, so that one left open can be ended.</summary>
    public static T Own<T>(T transaction)
        where T : class
    {
        ScriptTransactions.Note(transaction);
        return transaction;
    }

    /// <summary>Watches the scripts that this thread runs until the result is disposed. An outer watch still holds.</summary>
    internal static IDisposable Watch(TimeSpan limit, CancellationToken cancellation) => current = new Shift(current, limit, cancellation);

#if NET
    private static bool HasStack() => RuntimeHelpers.TryEnsureSufficientExecutionStack();
#else
    private static bool HasStack()
    {
        try
        {
            RuntimeHelpers.EnsureSufficientExecutionStack();
            return true;
        }
        catch (InsufficientExecutionStackException)
        {
            return false;
        }
    }
#endif

    private sealed class Shift(Shift? outer, TimeSpan limit, CancellationToken cancellation) : IDisposable
    {
        private readonly Stopwatch clock = Stopwatch.StartNew();
        private readonly int? requestsBefore = StopRequests?.Invoke();

        public StopReason? Stopped { get; set; }

        public StopReason? Poll() => Stopped ??=
            cancellation.IsCancellationRequested || StopRequests?.Invoke() > requestsBefore ? StopReason.Cancelled
            : clock.Elapsed > limit ? StopReason.Timeout
            : outer?.Poll();

        public void Dispose() => current = outer;
    }
}
