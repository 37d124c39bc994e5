using System.Collections.Concurrent;
using Lintel.Compiling;
using Lintel.Host.Rpc;

namespace Lintel.Host.Tools;

/// <summary>The compiled script of each version of a tool.</summary>
internal sealed class ToolScripts(ScriptCompiler compiler, bool isOnStandIn)
{
    private readonly ConcurrentDictionary<string, CompiledScript> ready = new();
    private int awaited;

    /// <summary>For questions about a script that need no compiled one.</summary>
    public ScriptCompiler Compiler => compiler;

    public bool CanRun(ToolFile tool) => !(isOnStandIn && tool.NeedsRevit);

    /// <summary>Blocks while it compiles.</summary>
    public CompiledScript Of(ToolFile tool) => CanRun(tool)
        ? ready.GetOrAdd(tool.Hash, _ => compiler.Compile(tool.Source))
        : throw new ProblemException(
            Codes.NeedsRevit, $"{tool.Name} needs Revit: Studio's stand-in lacks what it uses.", "Run it from Lintel's pane in Revit.");

    /// <summary>Compiles on another thread, so that Revit's is not held meanwhile.</summary>
    public async Task Prepare(ToolFile tool, CancellationToken cancellation)
    {
        foreach (var part in tool.Parts) await Prepare(part, cancellation);
        if (ready.ContainsKey(tool.Hash)) return;
        Interlocked.Increment(ref awaited);
        try
        {
            var cancelled = new TaskCompletionSource<CompiledScript>();
            using var onCancel = cancellation.Register(() => cancelled.TrySetCanceled());
            var compiled = Task.Factory.StartNew(() => Of(tool), cancellation, TaskCreationOptions.LongRunning, TaskScheduler.Default);
            await await Task.WhenAny(compiled, cancelled.Task);
        }
        finally
        {
            Interlocked.Decrement(ref awaited);
        }
    }

    /// <summary>Asks the guard, on another thread.</summary>
    public async Task<IReadOnlyList<Finding>> Check(ToolFile tool, ScriptCheck check)
    {
        Interlocked.Increment(ref awaited);
        try
        {
            return await Task.Factory.StartNew(
                () => compiler.Check(tool.Source, check), CancellationToken.None, TaskCreationOptions.LongRunning, TaskScheduler.Default);
        }
        finally
        {
            Interlocked.Decrement(ref awaited);
        }
    }

    /// <summary>Compiles tools before anyone asks for them, and stands back whenever a request needs the compiler.</summary>
    public void Warm(IEnumerable<ToolFile> tools, Action<string> log)
    {
        foreach (var tool in tools.Where(CanRun).OrderBy(tool => tool.Effect))
        {
            while (Volatile.Read(ref awaited) > 0) Thread.Sleep(20);
            try
            {
                Of(tool);
            }
            catch (CompileException error)
            {
                log($"{tool.Name}: {error.Message}");
            }
        }
    }
}
