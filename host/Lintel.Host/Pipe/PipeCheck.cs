using System.IO.Pipes;
using Lintel.Host.SelfTest;

namespace Lintel.Host.Pipe;

/// <summary>For the self-test: opens a pipe that serves nothing, and sends a byte through it twice, as two clients would.</summary>
internal static class PipeCheck
{
    private const int PatienceMs = 10_000;

    public static Finding Run()
    {
        using var listener = Listener.Open();
        var both = Task.Run(async () => await Carries(listener) && await Carries(listener));
        return both.Wait(PatienceMs) && both.Result ? Finding.Passed() : Finding.Failed($"Nothing came through {listener.Address}.");
    }

    private static async Task<bool> Carries(Listener listener)
    {
        var accepting = listener.Accept(CancellationToken.None);
        using var client = new NamedPipeClientStream(".", listener.Address.Split('\\').Last(), PipeDirection.InOut);
        await client.ConnectAsync(PatienceMs);
        using var served = await accepting;
        client.WriteByte(1);
        return await served.ReadAsync(new byte[1], 0, 1) == 1;
    }
}
