using Lintel.Host.Rpc;

namespace Lintel.Host.Methods;

/// <summary><c>session.*</c>: text that outlives a page but not the process, so that a pane rebuilt after a crash can carry on.</summary>
internal sealed class SessionMethods
{
    /// <summary>Under a message's limit by more than a reply's envelope, so that what was written can always be read.</summary>
    private const int MostBytes = 900_000;

    private volatile string? kept;

    public void AddTo(RpcServer server)
    {
        server.AddImmediate("session.read", _ => new { Text = kept });
        server.AddImmediate("session.write", request => Keep(request["text"].Text()));
    }

    private object Keep(string text)
    {
        if (Wire.BytesOf(Wire.Write(text)) > MostBytes)
            throw new ProblemException(Codes.TooLarge, $"The session's text is longer than {MostBytes} bytes as JSON.", "Keep less of it.");
        kept = text;
        return RpcServer.Nothing;
    }
}
