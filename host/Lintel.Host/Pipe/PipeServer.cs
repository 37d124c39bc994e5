using Lintel.Host.Rpc;

namespace Lintel.Host.Pipe;

/// <summary>Listens from when it is made until it is disposed of. None of its waiting is done on the caller's thread.</summary>
internal sealed class PipeServer : IDisposable
{
    /// <summary>So many more than the limit are told that there is no room. The rest are hung up on.</summary>
    private const int TurnedAwayAtOnce = 8;

    private static readonly TimeSpan AfterFault = TimeSpan.FromSeconds(1);

    private readonly List<PipeConnection> connections = [];
    private readonly CancellationTokenSource stop = new();
    private readonly RpcServer server;
    private readonly RunningFile file;
    private readonly ClientWork work;
    private readonly PipeLimits limits;
    private readonly Action clientsChanged;
    private readonly Action<string> log;
    private readonly Listener listener;

    public PipeServer(RpcServer server, RunningFile file, ClientWork work, PipeLimits limits, Action clientsChanged, Action<string> log)
    {
        (this.server, this.file, this.work, this.limits, this.clientsChanged, this.log) = (server, file, work, limits, clientsChanged, log);
        listener = Listener.Open();
        try
        {
            file.Write(listener.Address);
        }
        catch
        {
            listener.Dispose();
            throw;
        }

        server.Announced += Forward;
        var stopped = stop.Token;
        _ = Task.Run(() => AcceptAll(stopped));
    }

    public IReadOnlyList<PipeClient> Clients => [.. All().Select(connection => connection.Client).OfType<PipeClient>()];

    public void Dispose()
    {
        server.Announced -= Forward;
        stop.Cancel();
        stop.Dispose();
        foreach (var connection in All()) connection.Close();
        try
        {
            listener.Dispose();
            file.Remove();
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            log($"The pipe is closed, but its files are left: {error.Message}");
        }
    }

    private List<PipeConnection> All()
    {
        lock (connections) return [.. connections];
    }

    private void Forward(string method, string notice)
    {
        if (!ClientRules.Forwards(method)) return;
        foreach (var connection in All()) connection.Tell(notice);
    }

    private async Task AcceptAll(CancellationToken stopped)
    {
        while (!stopped.IsCancellationRequested)
        {
            try
            {
                Admit(await listener.Accept(stopped), stopped);
            }
            catch (Exception error)
            {
                if (stopped.IsCancellationRequested) return;
                log($"The pipe could not take a client: {error.Message}");
                await Task.Delay(AfterFault, CancellationToken.None);
            }
        }
    }

    private void Admit(Stream stream, CancellationToken stopped)
    {
        var connection = new PipeConnection(stream, server, file, work, limits);
        lock (connections)
        {
            if (stopped.IsCancellationRequested || connections.Count >= limits.Connections + TurnedAwayAtOnce)
            {
                connection.Close();
                return;
            }

            var refusal = connections.Count < limits.Connections ? null
                : new Problem(Codes.Busy, $"{limits.Connections} clients are connected already.", "Close one of them, then try again.");
            connections.Add(connection);
            _ = Task.Run(() => Serve(connection, refusal), CancellationToken.None);
        }
    }

    private async Task Serve(PipeConnection connection, Problem? refusal)
    {
        try
        {
            await connection.Serve(refusal, clientsChanged);
        }
        catch (Exception error)
        {
            log($"A client was dropped: {error}");
        }

        lock (connections) connections.Remove(connection);
        if (connection.Client is not null) clientsChanged();
    }
}
