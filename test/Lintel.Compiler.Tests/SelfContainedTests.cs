namespace Lintel.Compiler.Tests;

/// <summary>Beside the add-in, the compiler is a program of its own and there may be no dotnet to start it.</summary>
public sealed class SelfContainedTests : IDisposable
{
    private readonly string folder = Directory.CreateTempSubdirectory("lintel 编译器 ").FullName;

    private string Program => Path.Combine(folder, "Lintel.Compiler.exe");

    public void Dispose() => Directory.Delete(folder, recursive: true);

    [Fact]
    public void Compile_WithAnExe_StartsItDirectly()
    {
        // A script can stand in for the program only where a file's mode, and not its name, makes it one.
        if (OperatingSystem.IsWindows()) return;
        File.WriteAllText(Program, $"#!/bin/sh\nexec '{Environment.ProcessPath}' '{Workbench.CompilerDll}'\n");
        File.SetUnixFileMode(Program, UnixFileMode.UserRead | UnixFileMode.UserExecute);
        using var compiler = NewCompiler();
        Assert.Equal(42, Workbench.Run(compiler.Compile(new("return 6 * 7;", []))));
    }

    [Fact]
    public void Compile_WithAnExeThatMayNotRun_NamesTheFile()
    {
        File.WriteAllText(Program, "Emptied by an antivirus program");
        using var compiler = NewCompiler();
        var refusal = Assert.Throws<CompilerUnavailableException>(() => compiler.Compile(new("return 1;", [])));
        Assert.Contains($"would not start {Program}", refusal.Message);
    }

    private ScriptCompiler NewCompiler() => new(Program, folder, ScriptReferences.ForRunningProcess(), []);
}
