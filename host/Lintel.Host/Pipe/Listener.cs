namespace Lintel.Host.Pipe;

/// <summary>An address on this machine that only the current user can connect to. It listens from the moment it is made.</summary>
internal abstract class Listener : IDisposable
{
    public abstract string Address { get; }

    public static Listener Open()
    {
#if NET
        if (!OperatingSystem.IsWindows()) return new UnixListener();
#endif
        return new WindowsListener();
    }

    public abstract Task<Stream> Accept(CancellationToken cancellation);

    public abstract void Dispose();
}
