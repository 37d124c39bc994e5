namespace Lintel.Compiler.Tests;

/// <summary>The real compiler process, with a cache folder of its own.</summary>
public sealed class Workbench : IDisposable
{
    internal static readonly string CompilerDll = Path.Combine(AppContext.BaseDirectory, "Lintel.Compiler.dll");
    internal static readonly TimeSpan Ample = TimeSpan.FromMinutes(2);

    public Workbench() => Compiler = NewCompiler();

    internal string Folder { get; } = Directory.CreateTempSubdirectory("lintel-compiled-").FullName;

    internal ScriptCompiler Compiler { get; }

    public void Dispose()
    {
        Compiler.Dispose();
        Directory.Delete(Folder, recursive: true);
    }

    internal static object? Run(CompiledScript script, params object?[] arguments)
    {
        using var watch = Watchdog.Watch(Ample, CancellationToken.None);
        return script.Run(null!, null!, arguments);
    }

    internal ScriptCompiler NewCompiler(string symbol = "REVIT2025_OR_GREATER", params string[] moreReferences) =>
        new(CompilerDll, Folder, [.. ScriptReferences.ForRunningProcess(), .. moreReferences], [symbol]);

    internal CompiledScript Compile(string body, params ScriptParameter[] parameters) => Compiler.Compile(new(body, parameters));
}

[CollectionDefinition(nameof(Workbench))]
public sealed class SharedWorkbench : ICollectionFixture<Workbench>;
