using System.Text;
using Lintel.Host.Rpc;

namespace Lintel.Studio;

/// <summary>One message a line, in UTF-8.</summary>
internal sealed class JsonLines(Stream input, Stream output) : IDisposable
{
    /// <summary>How long requests may still take once the input has ended.</summary>
    private static readonly TimeSpan Grace = TimeSpan.FromSeconds(2);

    private readonly StreamReader reader = new(input, Encoding.UTF8, detectEncodingFromByteOrderMarks: false, bufferSize: 1 << 16);
    private int unanswered;

    /// <summary>Returns when the input ends. A slow request never holds up the ones after it.</summary>
    public void Serve(Func<string, Task<string?>> answer)
    {
        while (ReadLine() is { } line)
        {
            if (!string.IsNullOrWhiteSpace(line)) _ = Reply(line);
        }

        SpinWait.SpinUntil(() => Volatile.Read(ref unanswered) == 0, Grace);

        async Task Reply(string line)
        {
            Interlocked.Increment(ref unanswered);
            if (await answer(line) is { } reply) Write(reply);
            Interlocked.Decrement(ref unanswered);
        }
    }

    /// <summary>Safe on any thread.</summary>
    public void Write(string message)
    {
        var bytes = Encoding.UTF8.GetBytes(message + "\n");
        lock (output) output.Write(bytes);
    }

    public void Dispose() => reader.Dispose();

    /// <summary>Unlike the reader's own, it keeps only enough of an endless line for the host to refuse it.</summary>
    private string? ReadLine()
    {
        var line = new StringBuilder();
        for (int next; (next = reader.Read()) != '\n';)
        {
            if (next < 0) return line.Length == 0 ? null : line.ToString();
            if (line.Length <= Wire.MaxMessageBytes) line.Append((char)next);
        }

        return line.ToString();
    }
}
