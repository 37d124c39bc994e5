using System.Collections.Concurrent;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Lintel.Compiling;

internal enum CompilerState
{
    Starting,
    Ready,
    Failed,
}

/// <summary>Gives compiled scripts: from memory, else from disk, else from Lintel.Compiler. Any thread may call it.</summary>
/// <param name="symbols">What <c>#if</c> can test, such as <c>REVIT2024_OR_GREATER</c>.</param>
internal sealed class ScriptCompiler(
    string compilerDll, string cacheFolder, IReadOnlyList<string> references, IReadOnlyList<string> symbols) : IDisposable
{
    /// <summary>A compiler that keeps dying is started again only when a script needs it.</summary>
    private const int MostRestarts = 3;

    // It takes Roslyn seconds to warm up, so it practises on what scripts mostly do.
    private static readonly ScriptSource WarmUp = new(
        "foreach (var n in names.Where(n => n != \"\").Select(n => (n, n.Length))) return $\"{n}\"; return document.Title;",
        [new("names", "IReadOnlyList<string>")]);

    private static readonly Finding TooDeep = new(
        "compile", "LN0004", 1, 1, "The script is nested too deeply.", "Split its deepest expression.");

    private readonly ConcurrentDictionary<string, CompiledScript> loaded = new();
    private readonly ScriptCache cache = new(cacheFolder);
    private readonly Lazy<string> toolchain = new(() => Fingerprint(compilerDll, references, symbols));
    private readonly object turn = new();
    private volatile CompilerProcess? process;
    private volatile CompilerState state;
    private volatile bool isDisposed;
    private int restarts;

    /// <summary>Raised on any thread, while a compilation waits for the handler.</summary>
    public event Action? StateChanged;

    public CompilerState State => state;

    public int? ProcessId => process?.Id;

    /// <summary>Starts the compiler and warms it up, without waiting.</summary>
    public void Start() => Task.Factory.StartNew(Prepare, CancellationToken.None, TaskCreationOptions.LongRunning, TaskScheduler.Default);

    /// <exception cref="CompileException">The script has errors.</exception>
    /// <exception cref="CompilerUnavailableException">It is in no cache, and the compiler does not work.</exception>
    public CompiledScript Compile(ScriptSource source) => loaded.GetOrAdd(PlainJson.Write(source), text =>
    {
        var key = ScriptCache.Hash(toolchain.Value + text);
        if (cache.Read(key) is { } cached) return new(cached);
        var image = Build(source);
        cache.Write(key, image);
        return new(image);
    });

    /// <summary>What the guard finds. Nothing is loaded or kept, so an editor may ask after every word.</summary>
    /// <exception cref="CompilerUnavailableException">The compiler does not work.</exception>
    public IReadOnlyList<Finding> Check(ScriptSource source, ScriptCheck check) => Send(source, check).Errors;

    /// <summary>The script's shape and the values in it that could be parameters, as web/src/bridge/guard.ts describes them.</summary>
    /// <exception cref="CompileException">The script has errors.</exception>
    public JObject LiteralsIn(ScriptSource source) => Send(source, new(WantsLiterals: true)) is var reply && reply.Literals is { } literals
        ? literals
        : throw new CompileException([.. reply.Errors.Select(ScriptDiagnostic.Of)]);

    public void Dispose()
    {
        isDisposed = true;
        process?.Kill();
        lock (turn) Discard();
    }

    /// <summary>All that a compiled script depends on but its source. Lintel's own two assemblies count by content.</summary>
    private static string Fingerprint(string compilerDll, IReadOnlyList<string> references, IReadOnlyList<string> symbols)
    {
        var roslyn = Path.Combine(Path.GetDirectoryName(compilerDll) ?? "", "Microsoft.CodeAnalysis.CSharp.dll");
        var files = references.Append(roslyn).Select(path => new FileInfo(path)).Where(file => file.Exists);
        // In the bundle the compiler is started by an .exe, which is the same whatever code stands beside it.
        var code = Path.ChangeExtension(compilerDll, ".dll");
        return ScriptCache.Hash(PlainJson.Write(new
        {
            compiler = File.Exists(code) ? ScriptCache.Hash(File.ReadAllBytes(code)) : null,
            library = typeof(ScriptCompiler).Module.ModuleVersionId,
            files = files.Select(file => new { file.FullName, file.Length, file.LastWriteTimeUtc.Ticks }),
            symbols,
        }));
    }

    private void Prepare()
    {
        cache.RemoveOld();
        try
        {
            Build(WarmUp);
        }
        catch (Exception error) when (error is CompileException or CompilerUnavailableException)
        {
            // The next script meets the same fault, and its caller reports it.
            Become(CompilerState.Failed);
        }
    }

    private ScriptImage Build(ScriptSource source)
    {
        var reply = Send(source, check: null);
        return reply is { Assembly: { } assembly, Pdb: { } pdb }
            ? new(assembly, pdb)
            : throw new CompileException([.. reply.Errors.Select(ScriptDiagnostic.Of)]);
    }

    private Reply Send(ScriptSource source, ScriptCheck? check)
    {
        var parameters = source.Parameters.Select(each => new { each.Name, Type = each.CSharpType, each.Kind, each.Default });
        var request = PlainJson.Write(
            new { body = source.Body, parameters, references, symbols, source.IsInTransaction, source.MayLast, source.OnlyReads, check });
        lock (turn)
        {
            try
            {
                var reply = Ask(request, mayRetry: true);
                if (reply.Failure is { } failure) throw new CompilerUnavailableException($"The compiler failed: {failure}");
                if (!ReferenceEquals(source, WarmUp)) restarts = 0;
                Become(CompilerState.Ready);
                return reply;
            }
            catch (CompilerUnavailableException)
            {
                Become(CompilerState.Failed);
                throw;
            }
        }
    }

    private Reply Ask(string request, bool mayRetry)
    {
        if (isDisposed) throw new CompilerUnavailableException("Lintel is closing.");
        try
        {
            if (process is null) Become(CompilerState.Starting);
            process ??= new(compilerDll, ended => Task.Run(() => Restart(ended)));
            return PlainJson.Read<Reply>(process.Ask(request)) ?? throw new IOException("The compiler's answer was empty.");
        }
        catch (Exception error) when (error is IOException or TimeoutException or JsonException)
        {
            Discard();
            // Roslyn's lexer does not watch its stack, and only the script can be to blame for that.
            if (error.Message.Contains("Stack overflow")) return new([TooDeep], null, null, null);
            return mayRetry && error is IOException ? Ask(request, mayRetry: false) : throw new CompilerUnavailableException(error.Message);
        }
    }

    private void Restart(CompilerProcess ended)
    {
        lock (turn)
        {
            if (ended != process || isDisposed) return;
            Discard();
            if (++restarts <= MostRestarts) Prepare();
            else Become(CompilerState.Failed);
        }
    }

    private void Discard()
    {
        process?.Dispose();
        process = null;
    }

    private void Become(CompilerState next)
    {
        if (state == next || isDisposed) return;
        state = next;
        StateChanged?.Invoke();
    }

    private sealed record Reply(Finding[] Errors, byte[]? Assembly, byte[]? Pdb, string? Failure, JObject? Literals = null);
}
