#if NET
using System.Net.Sockets;
using System.Runtime.Versioning;
using System.Text.RegularExpressions;
using Lintel.Host.Rpc;

namespace Lintel.Host.Pipe;

/// <summary>A socket in a temporary folder of its own, since a data folder's path may be too long for one.</summary>
[UnsupportedOSPlatform("windows")]
internal sealed class UnixListener : Listener
{
    /// <summary>The limit of macOS. That of Linux is 107.</summary>
    private const int MostPathBytes = 103;
    private const UnixFileMode OwnerOnly = UnixFileMode.UserRead | UnixFileMode.UserWrite;

    private static readonly Regex OwnAddress = new(@"/lintel-[0-9a-f]{32}/pipe\z");

    private readonly Socket socket = new(AddressFamily.Unix, SocketType.Stream, ProtocolType.Unspecified);

    public UnixListener()
    {
        var name = $"lintel-{Hashes.NewName()}/pipe";
        Address = Path.GetFullPath(Path.Combine(Path.GetTempPath(), name));
        if (Wire.BytesOf(Address) > MostPathBytes) Address = $"/tmp/{name}";
        try
        {
            Directory.CreateDirectory(Path.GetDirectoryName(Address)!, OwnerOnly | UnixFileMode.UserExecute);
            socket.Bind(new UnixDomainSocketEndPoint(Address));
            File.SetUnixFileMode(Address, OwnerOnly);
            socket.Listen();
        }
        catch (SocketException error)
        {
            Dispose();
            throw new IOException($"{Address}: {error.Message}", error);
        }
    }

    public override string Address { get; }

    /// <summary>Removes a socket and its folder. The address may come from a file, so any other kind of path is left alone.</summary>
    public static void Remove(string address)
    {
        if (!OwnAddress.IsMatch(address) || Path.GetDirectoryName(address) is not { } folder || !Directory.Exists(folder)) return;
        File.Delete(address);
        Directory.Delete(folder);
    }

    public override async Task<Stream> Accept(CancellationToken cancellation) =>
        new NetworkStream(await socket.AcceptAsync(cancellation), ownsSocket: true);

    public override void Dispose()
    {
        socket.Dispose();
        Remove(Address);
    }
}
#endif
