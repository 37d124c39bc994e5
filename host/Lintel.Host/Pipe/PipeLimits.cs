namespace Lintel.Host.Pipe;

/// <summary>The limits of docs/pipe.md.</summary>
internal sealed record PipeLimits
{
    public int Connections { get; init; } = 32;

    public TimeSpan ForHello { get; init; } = TimeSpan.FromSeconds(5);

    /// <summary>Requests of one connection that have no answer yet.</summary>
    public int Unanswered { get; init; } = 64;

    public int MessagesASecond { get; init; } = 500;

    /// <summary>What may wait for a client to read it.</summary>
    public int UnreadBytes { get; init; } = 32_000_000;
}
