using System.Diagnostics;

namespace Lintel.Compiler.Tests;

/// <summary>A compiler that has started no process has answered from its cache.</summary>
public sealed class CachingTests : IDisposable
{
    private static readonly ScriptSource Year = new("#if REVIT2025_OR_GREATER\nreturn 2025;\n#else\nreturn 2022;\n#endif", []);

    private readonly Workbench bench = new();

    public void Dispose() => bench.Dispose();

    [Fact]
    public void Compile_Again_ComesFromMemoryOrDiskUnlessSomethingDiffers()
    {
        var first = bench.Compiler.Compile(Year);
        Assert.Same(first, bench.Compiler.Compile(Year with { Parameters = new List<ScriptParameter>() }));

        using var later = bench.NewCompiler();
        Assert.Equal(2025, Workbench.Run(later.Compile(Year)));
        Assert.Null(later.ProcessId);

        using var olderRevit = bench.NewCompiler("REVIT2022");
        Assert.Equal(2022, Workbench.Run(olderRevit.Compile(Year)));

        using var otherReferences = bench.NewCompiler(moreReferences: typeof(Assert).Assembly.Location);
        otherReferences.Compile(Year);
        Assert.NotNull(otherReferences.ProcessId);
    }

    [Fact]
    public void Read_DamagedFile_IsAMiss()
    {
        var cache = new ScriptCache(bench.Folder);
        cache.Write("key", new([1, 2, 3], [4]));
        var file = Assert.Single(Directory.GetFiles(bench.Folder));
        var whole = File.ReadAllText(file);
        Assert.Equal([1, 2, 3], cache.Read("key")?.Assembly);

        foreach (var damaged in new[] { "", "null", "[]", whole[..^9], whole.Replace("AQID", "AQIE"), whole.Replace("AQID", "?") })
        {
            File.WriteAllText(file, damaged);
            Assert.Null(cache.Read("key"));
        }
    }

    [Fact]
    public void Compile_CacheFolderCannotBeMade_StillWorks()
    {
        var file = Path.Combine(bench.Folder, "a file");
        File.WriteAllText(file, "");
        using var compiler = new ScriptCompiler(Workbench.CompilerDll, file, ScriptReferences.ForRunningProcess(), []);

        Assert.Equal(2022, Workbench.Run(compiler.Compile(Year)));
    }

    [Fact]
    public void Start_CompilerDies_ItIsStartedAgainAndEndsWithItsOwner()
    {
        var compiler = bench.Compiler;
        compiler.Start();
        Assert.True(SpinWait.SpinUntil(() => compiler.State == CompilerState.Ready, Workbench.Ample));

        var first = compiler.ProcessId!.Value;
        using (var process = Process.GetProcessById(first)) process.Kill();
        Assert.True(SpinWait.SpinUntil(() => compiler.ProcessId is { } id && id != first, Workbench.Ample));

        // This one dies while it warms up, with a script waiting.
        using (var process = Process.GetProcessById(compiler.ProcessId!.Value)) process.Kill();
        Assert.Equal(2025, Workbench.Run(compiler.Compile(Year)));

        using var last = Process.GetProcessById(compiler.ProcessId!.Value);
        compiler.Dispose();
        Assert.True(last.WaitForExit(Workbench.Ample));
    }

    [Theory]
    [InlineData(false, "The compiler is missing")]
    [InlineData(true, "The compiler stopped")]
    public void Compile_NoWorkingCompiler_SaysSo(bool exists, string cause)
    {
        var dll = Path.Combine(bench.Folder, "Broken.dll");
        if (exists) File.WriteAllText(dll, "not a program");
        using var compiler = new ScriptCompiler(dll, bench.Folder, [], []);

        Assert.StartsWith(cause, Assert.Throws<CompilerUnavailableException>(() => compiler.Compile(Year)).Message);
        Assert.Equal(CompilerState.Failed, compiler.State);
    }
}
