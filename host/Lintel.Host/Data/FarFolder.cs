using System.Diagnostics;

namespace Lintel.Host.Data;

/// <summary>What a <see cref="FarFolder{T}"/> held when it was read.</summary>
internal interface IFarReading<T>
{
    T Failing(string fault);

    /// <summary>If the network has dropped, it keeps what the last reading held.</summary>
    T After(T last);

    bool IsSameAs(T other);
}

/// <summary>
/// A folder that may be on a network. It is read on a thread of its own, and whoever will not wait gets it as it was last read.
/// Safe on any thread.
/// </summary>
/// <param name="empty">What it counts as until it is read.</param>
/// <param name="read">Reads it, and never throws.</param>
/// <param name="onChanged">Called when a reading differs from the one before.</param>
internal sealed class FarFolder<T>(T empty, Func<T> read, Action onChanged)
    where T : class, IFarReading<T>
{
    private const string Silent = "The folder has not answered yet.";

    private static readonly TimeSpan Stuck = TimeSpan.FromSeconds(30);

    private readonly Stopwatch clock = new();
    private Task reading = Task.CompletedTask;
    private T? last;
    private TimeSpan lastTook;

    /// <summary>Starts a reading, unless one is under way.</summary>
    public void Begin()
    {
        lock (clock)
        {
            if (!reading.IsCompleted) return;
            clock.Restart();
            reading = Task.Factory.StartNew(Read, CancellationToken.None, TaskCreationOptions.LongRunning, TaskScheduler.Default);
        }
    }

    /// <summary>Patience counts from the reading's start, and a folder that outlasted it last time gets none.</summary>
    public T Take(TimeSpan patience)
    {
        TimeSpan left;
        lock (clock) left = lastTook > patience ? TimeSpan.Zero : patience - clock.Elapsed;
        if (left > TimeSpan.Zero) reading.Wait(left);
        lock (clock)
        {
            var isStuck = !reading.IsCompleted && clock.Elapsed > Stuck;
            return last is null || isStuck ? (last ?? empty).Failing(Silent) : last;
        }
    }

    private void Read()
    {
        var now = read();
        bool isChanged;
        lock (clock)
        {
            if (last is not null) now = now.After(last);
            isChanged = !now.IsSameAs(last ?? empty);
            (last, lastTook) = (now, clock.Elapsed);
        }

        if (isChanged) onChanged();
    }
}
