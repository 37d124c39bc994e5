using System.Collections.Concurrent;

namespace Lintel.Studio;

/// <summary>Standard error, whose last entries are kept for the self-test's report. Safe on any thread.</summary>
internal sealed class StudioLog
{
    private const int MostKept = 100;

    private readonly ConcurrentQueue<string> latest = new();

    public void Write(string entry)
    {
        Console.Error.WriteLine(entry);
        latest.Enqueue(entry);
        if (latest.Count > MostKept) latest.TryDequeue(out _);
    }

    public string Tail() => string.Join('\n', latest);
}
