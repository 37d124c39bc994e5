using System.Text;

namespace Lintel.Host.Pipe;

/// <summary>Sends lines in order, without making the sender wait, for that may be Revit's thread.</summary>
/// <param name="stream">Closed if it fails, or if too much waits.</param>
/// <param name="mostBytes">How much may wait.</param>
internal sealed class Outbox(Stream stream, int mostBytes)
{
    private readonly object turn = new();
    private Task sent = Task.CompletedTask;
    private long waiting;

    /// <returns>Ends once the line is written or lost, and never fails.</returns>
    public Task Send(string message)
    {
        var bytes = Encoding.UTF8.GetBytes(message + "\n");
        if (Interlocked.Add(ref waiting, bytes.Length) > mostBytes) return Task.Run(stream.Dispose);
        lock (turn) return sent = sent.ContinueWith(_ => Write(bytes), TaskScheduler.Default).Unwrap();
    }

    private async Task Write(byte[] bytes)
    {
        try
        {
            await stream.WriteAsync(bytes, 0, bytes.Length);
            Interlocked.Add(ref waiting, -bytes.Length);
        }
        catch (Exception error) when (PipeConnection.IsHangUp(error))
        {
            stream.Dispose();
        }
    }
}
