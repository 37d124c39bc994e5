using System.Diagnostics;
using System.Reflection;
using Autodesk.Revit.DB;
using Lintel.Scripting;

namespace Lintel.Compiling;

/// <summary>A script that is loaded and ready to run, any number of times.</summary>
internal sealed class CompiledScript
{
    private readonly Assembly assembly;
    private readonly Entry entry;

    public CompiledScript(ScriptImage image)
    {
        assembly = ScriptLoader.Load(image);
        entry = (Entry)Delegate.CreateDelegate(typeof(Entry), assembly.GetType("LintelScript", throwOnError: true)!, "Enter");
    }

    private delegate object? Entry(Document document, ScriptContext context, object?[] arguments);

    /// <summary>
    /// Gives what the script returned, and lets what it throws pass. Call it inside <see cref="Watchdog.Watch"/>, and read
    /// the result there too: a lazy sequence runs the script's code as it is read.
    /// </summary>
    /// <param name="arguments">In the order of the parameters.</param>
    /// <exception cref="ScriptStoppedException">The watchdog ended it.</exception>
    public object? Run(Document document, ScriptContext context, object?[] arguments)
    {
        using var transactions = new ScriptTransactions();
        try
        {
            var result = entry(document, context, arguments);
            if (Watchdog.Stopped is { } swallowed) throw new ScriptStoppedException(swallowed);
            return transactions.RollBackOpen() ? throw new InvalidOperationException("It left a transaction open.") : result;
        }
        catch (Exception wrapped) when (wrapped is not ScriptStoppedException && Watchdog.Stopped is { } reason)
        {
            // List.Sort, for one, wraps whatever a comparer throws.
            throw new ScriptStoppedException(reason, wrapped);
        }
    }

    /// <summary>The author's line, from 1, that the exception came from; null if it did not pass through this script.</summary>
    public int? LineOf(Exception exception) =>
        (exception.InnerException is { } inner ? LineOf(inner) : null)
        ?? (new StackTrace(exception, fNeedFileInfo: true).GetFrames() ?? [])
            .Where(frame => frame.GetMethod()?.Module.Assembly == assembly && frame.GetFileName() == "script.cs")
            .Select(frame => (int?)frame.GetFileLineNumber())
            .FirstOrDefault(line => line > 0);
}

/// <summary>A script's assembly and its debug symbols.</summary>
internal sealed record ScriptImage(byte[] Assembly, byte[] Pdb);
