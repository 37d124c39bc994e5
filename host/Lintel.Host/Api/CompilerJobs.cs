using System.Collections.Concurrent;
using Lintel.Compiling;
using Lintel.Host.Rpc;

namespace Lintel.Host.Api;

/// <summary>Runs each long job in a compiler process of its own, so that no script waits behind it.</summary>
internal sealed class CompilerJobs(string compiler) : IDisposable
{
    private static readonly TimeSpan Patience = TimeSpan.FromMinutes(10);

    /// <summary>In the bundle the compiler is started by an .exe, which is the same whatever code stands beside it.</summary>
    private readonly string code = Path.ChangeExtension(compiler, ".dll");
    private readonly ConcurrentDictionary<CompilerProcess, bool> running = new();
    private volatile bool isDisposed;
    private string? version;

    public bool IsInstalled => File.Exists(code);

    public string Version => version ??= IsInstalled
        ? SharedFiles.Hash(code)
        : throw new CompilerUnavailableException($"The compiler is missing: there is no {code}.");

    /// <summary>Blocks until the result is in the file <paramref name="output"/>.</summary>
    public void Run(string kind, object job, string output)
    {
        using var process = new CompilerProcess(compiler, _ => { }, kind);
        running[process] = true;
        try
        {
            if (isDisposed) throw new CompilerUnavailableException("Lintel is closing.");
            var reply = PlainJson.Read<Reply>(process.Ask(PlainJson.Write(new { job, output }), Patience));
            if (reply is { IsFileFault: true, Failure: { } fault })
                throw new ProblemException(Codes.FileError, fault, "Check that the file is whole and can be read.");
            if (reply?.Failure is { } failure) throw new CompilerUnavailableException($"The compiler failed: {failure}");
        }
        catch (Exception error) when (error is IOException or TimeoutException or Newtonsoft.Json.JsonException)
        {
            throw new CompilerUnavailableException(error.Message);
        }
        finally
        {
            running.TryRemove(process, out _);
        }
    }

    public void Dispose()
    {
        isDisposed = true;
        foreach (var process in running.Keys) process.Kill();
    }

    private sealed record Reply(string? Failure, bool IsFileFault);
}
