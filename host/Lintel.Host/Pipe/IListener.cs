namespace Lintel.Host.Pipe;

/// <summary>An address on this machine that only the current user can connect to. It listens from the moment it is made.</summary>
internal interface IListener : IDisposable
{
    string Address { get; }

    Task<Stream> Accept(CancellationToken cancellation);
}
