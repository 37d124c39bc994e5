using System.ComponentModel;
using System.Diagnostics;

namespace Lintel.Compiling;

/// <summary>One life of Lintel.Compiler: a line in, a line out.</summary>
internal sealed class CompilerProcess : IDisposable
{
    private static readonly TimeSpan Patience = TimeSpan.FromMinutes(2);

    private readonly Process process;
    private volatile string firstWords = "";

    /// <param name="job">The name of the one job that it is to do, in place of compiling scripts.</param>
    /// <exception cref="CompilerUnavailableException">It could not be started.</exception>
    public CompilerProcess(string compilerDll, Action<CompilerProcess> onExit, string job = "")
    {
        if (!File.Exists(compilerDll)) throw new CompilerUnavailableException($"The compiler is missing: there is no {compilerDll}.");
        // Beside the add-in it is a program with its own .NET, since Revit's machine may have none.
        var (dll, program) = (Path.GetFullPath(compilerDll), Path.GetFullPath(Path.ChangeExtension(compilerDll, ".exe")));
        var isProgram = File.Exists(program);
        process = new Process
        {
            EnableRaisingEvents = true,
            StartInfo = new(isProgram ? program : Dotnet(), isProgram ? job : $"\"{dll}\" {job}")
            {
                UseShellExecute = false,
                CreateNoWindow = true,
                RedirectStandardInput = true,
                RedirectStandardOutput = true,
                RedirectStandardError = true,
            },
        };
        process.ErrorDataReceived += (_, line) => firstWords = firstWords.Length > 500 ? firstWords : $"{firstWords} {line.Data}";
        process.Exited += (_, _) => onExit(this);
        try
        {
            process.Start();
        }
        catch (Win32Exception error)
        {
            process.Dispose();
            var cause = isProgram ? $"Windows would not start {program}" : "The compiler needs .NET 10, and dotnet could not be started";
            throw new CompilerUnavailableException($"{cause}: {error.Message}");
        }

        Id = process.Id;
        process.BeginErrorReadLine();
    }

    public int Id { get; }

    /// <param name="request">ASCII, since .NET Framework cannot choose the pipe's encoding.</param>
    /// <param name="patience">How long to wait, if not as long as for a script.</param>
    /// <exception cref="IOException">The process has died.</exception>
    /// <exception cref="TimeoutException">It hangs.</exception>
    public string Ask(string request, TimeSpan? patience = null)
    {
        try
        {
            process.StandardInput.WriteLine(request);
        }
        catch (IOException)
        {
            // It has died, which the missing reply reports with its own words.
        }

        var reply = process.StandardOutput.ReadLineAsync();
        var limit = patience ?? Patience;
        if (Task.WaitAny([reply], limit) < 0) throw new TimeoutException($"The compiler gave no answer in {limit.TotalSeconds} s.");
        return reply.GetAwaiter().GetResult() ?? throw new IOException($"The compiler stopped.{firstWords}".TrimEnd());
    }

    /// <summary>Ends the process, from any thread. A question that is waiting fails.</summary>
    public void Kill()
    {
        try
        {
            process.Kill();
        }
        catch (Exception error) when (error is InvalidOperationException or Win32Exception)
        {
            // It has ended already.
        }
    }

    public void Dispose()
    {
        Kill();
        process.Dispose();
    }

    /// <summary>Studio was itself started by a dotnet, which need not be on the path.</summary>
    private static string Dotnet()
    {
#if NET
        if (Environment.ProcessPath is { } own && Path.GetFileNameWithoutExtension(own) == "dotnet") return own;
#endif
        return "dotnet";
    }
}
