using System.Diagnostics;
using System.Text.RegularExpressions;
using Lintel.Host.Rpc;

namespace Lintel.Host.Pipe;

/// <param name="Name">What it calls itself, which nothing verifies.</param>
/// <param name="IsReadOnly">It asked to be refused all that writes.</param>
internal sealed record PipeClient(string Name, bool IsReadOnly);

/// <summary>One client, from its hello until either side hangs up. What it has started goes on without it.</summary>
internal sealed class PipeConnection(Stream stream, RpcServer server, RunningFile file, ClientWork work, PipeLimits limits)
{
    private const string Hello = "pipe.hello";
    private const int LongestName = 60;

    private static readonly TimeSpan Second = TimeSpan.FromSeconds(1);

    // Line breaks, and the marks that turn text round, would let a name pass for Lintel's own words.
    private static readonly Regex Unseen = new(@"[\p{Cc}\p{Cf}\s]+");

    private readonly Outbox outbox = new(stream, limits.UnreadBytes);
    private readonly Stopwatch thisSecond = Stopwatch.StartNew();
    private volatile PipeClient? client;
    private volatile bool isClosed;
    private int readThisSecond;
    private int unanswered;

    /// <summary>Null until its hello has been accepted.</summary>
    public PipeClient? Client => client;

    public static bool IsHangUp(Exception error) => error is IOException or InvalidOperationException or OperationCanceledException;

    /// <param name="refusal">What its hello is answered, if there is no room for it.</param>
    /// <param name="greeted">Called once it has been let in.</param>
    public async Task Serve(Problem? refusal, Action greeted)
    {
        using var late = new CancellationTokenSource(limits.ForHello);
        using var onLate = late.Token.Register(() =>
        {
            if (client is null) Close();
        });
        var (cutter, buffer) = (new LineCutter(Wire.MaxMessageBytes), new byte[1 << 16]);
        try
        {
            for (int count; (count = await stream.ReadAsync(buffer, 0, buffer.Length)) > 0;)
            {
                foreach (var line in cutter.Take(buffer, count))
                {
                    await Pace();
                    if (isClosed) return;
                    if (client is { } known) _ = Reply(line, known);
                    else if (!await Greet(line, refusal, greeted)) return;
                }
            }
        }
        catch (Exception error) when (IsHangUp(error))
        {
            // Either side may hang up at any time.
        }
        finally
        {
            Close();
        }
    }

    public void Tell(string notice)
    {
        if (client is not null) _ = outbox.Send(notice);
    }

    public void Close()
    {
        isClosed = true;
        stream.Dispose();
    }

    private static string Plain(string name)
    {
        var plain = Unseen.Replace(name, " ").Trim();
        if (plain.Length <= LongestName) return plain.Length == 0 ? "?" : plain;
        return plain.Substring(0, char.IsHighSurrogate(plain[LongestName - 1]) ? LongestName - 1 : LongestName) + "…";
    }

    private async Task Pace()
    {
        var left = Second - thisSecond.Elapsed;
        if (left > TimeSpan.Zero && ++readThisSecond <= limits.MessagesASecond) return;
        if (left > TimeSpan.Zero) await Task.Delay(left);
        thisSecond.Restart();
        readThisSecond = 1;
    }

    /// <summary>The first line is the only try, so nothing can be slipped in behind the lines of another protocol.</summary>
    private async Task<bool> Greet(PipeLine line, Problem? refusal, Action greeted)
    {
        var reply = await server.Answer(line.Text, new Caller(Caller.McpDoor), (method, request, _) =>
        {
            const string next = "Begin with pipe.hello, and give the token in the host's file; see docs/pipe.md.";
            if (method != Hello) throw new ProblemException(Codes.Unauthorized, "The client has not said hello.", next);
            if (!request["token"].IsText || !file.Admits(request["token"].Text()))
                throw new ProblemException(Codes.Unauthorized, "That is not this host's token.", next);
            if (refusal is not null) throw new ProblemException(refusal);
            request.Only("token", "client", "isReadOnly");
            client = new PipeClient(Plain(request["client"].Text()), request["isReadOnly"].Optional?.YesNo() ?? false);
            greeted();
            return Task.FromResult<object>(new { file.Instance });
        });
        if (reply is not null) await outbox.Send(reply);
        return client is not null;
    }

    private async Task Reply(PipeLine line, PipeClient from)
    {
        var isTooMany = Interlocked.Increment(ref unanswered) > limits.Unanswered;
        var reply = await server.Answer(line.Text, new Caller(Caller.McpDoor, from.Name, from.IsReadOnly), (method, request, answer) =>
        {
            if (!line.IsUtf8) throw new ProblemException(Codes.InvalidJson, "The message is not UTF-8.", "Send it as UTF-8.");
            if (isTooMany && method is not ("host.status" or "run.status" or "run.cancel"))
                throw new ProblemException(
                    Codes.Busy,
                    $"{limits.Unanswered} of this client's requests wait, so this one was not started.",
                    "Wait for their answers.");
            return work.Do(method, request, from, answer);
        });
        Interlocked.Decrement(ref unanswered);
        if (reply is not null) _ = outbox.Send(reply);
    }
}
