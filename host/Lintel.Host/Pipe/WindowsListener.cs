using System.IO.Pipes;
using System.Security.AccessControl;
using System.Security.Principal;
using Lintel.Host.Rpc;

namespace Lintel.Host.Pipe;

/// <summary>A named pipe, under a name that nobody can know in time to take it first.</summary>
#if NET
[System.Runtime.Versioning.SupportedOSPlatform("windows")]
#endif
internal sealed class WindowsListener : Listener
{
    private const int BufferBytes = 1 << 16;

    private readonly string name = $"lintel-{Hashes.NewName()}";
    private readonly PipeSecurity security = new();
    private NamedPipeServerStream waiting;
    private bool isDisposed;

    public WindowsListener()
    {
        // Not CurrentUserOnly, which net48 lacks, and which lets the user's network logons in.
        using var identity = WindowsIdentity.GetCurrent();
        var network = new SecurityIdentifier(WellKnownSidType.NetworkSid, null);
        security.AddAccessRule(new(network, PipeAccessRights.FullControl, AccessControlType.Deny));
        security.AddAccessRule(new(identity.User!, PipeAccessRights.FullControl, AccessControlType.Allow));
        waiting = NewInstance();
    }

    public override string Address => $@"\\.\pipe\{name}";

    public override async Task<Stream> Accept(CancellationToken cancellation)
    {
        while (true)
        {
            try
            {
                await waiting.WaitForConnectionAsync(cancellation);
                return Replace();
            }
            catch (IOException)
            {
                // The client left before it was taken.
                Replace().Dispose();
            }
        }
    }

    public override void Dispose()
    {
        lock (security)
        {
            isDisposed = true;
            waiting.Dispose();
        }
    }

    /// <summary>The name exists only while an instance does, so the next is made before this one can be closed.</summary>
    private NamedPipeServerStream Replace()
    {
        lock (security)
        {
            if (isDisposed) throw new OperationCanceledException();
            var taken = waiting;
            waiting = NewInstance();
            return taken;
        }
    }

    private NamedPipeServerStream NewInstance() =>
#if NET
        NamedPipeServerStreamAcl.Create(
#else
        new(
#endif
            name,
            PipeDirection.InOut,
            NamedPipeServerStream.MaxAllowedServerInstances,
            PipeTransmissionMode.Byte,
            PipeOptions.Asynchronous,
            BufferBytes,
            BufferBytes,
            security);
}
