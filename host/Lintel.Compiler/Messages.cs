using System.Globalization;
using Microsoft.CodeAnalysis;

namespace Lintel.Compiler;

/// <param name="References">Paths of assemblies, among them Revit's API and Lintel.Host.</param>
/// <param name="Symbols">What <c>#if</c> can test.</param>
/// <param name="IsInTransaction">The host will have a transaction open round the script.</param>
/// <param name="MayLast">The script is never rehearsed, so it may do what no rollback undoes.</param>
internal sealed record Request(
    string Body, Parameter[] Parameters, string[] References, string[] Symbols, bool IsInTransaction = false, bool MayLast = false);

internal sealed record Parameter(string Name, string Type);

/// <summary>An assembly with its debug symbols, or errors, or a <c>Failure</c> that is not the script's fault.</summary>
internal sealed record Reply(Remark[] Errors, Remark[] Warnings, byte[]? Assembly = null, byte[]? Pdb = null, string? Failure = null);

/// <summary>An error or warning at the author's own line and column, from 1.</summary>
internal sealed record Remark(int Line, int Column, string Id, string Message)
{
    public static Remark Of(Diagnostic diagnostic) =>
        At(diagnostic.Location, diagnostic.Id, diagnostic.GetMessage(CultureInfo.InvariantCulture));

    /// <summary>What lies in the wrapper, such as a parameter's type, is reported at the script's start.</summary>
    public static Remark At(Location location, string id, string message) =>
        location.GetMappedLineSpan() is { Path: ScriptWrapper.FileName, StartLinePosition: var start }
            ? new(start.Line + 1, start.Character + 1, id, message)
            : new(1, 1, id, message);
}
