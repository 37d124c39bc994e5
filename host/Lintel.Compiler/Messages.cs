using System.Text.Json;
using Lintel.Compiler.Guard;

namespace Lintel.Compiler;

/// <param name="References">Paths of assemblies, among them Revit's API and Lintel.Host.</param>
/// <param name="Symbols">What <c>#if</c> can test.</param>
/// <param name="IsInTransaction">The host will have a transaction open round the script.</param>
/// <param name="MayLast">The script may export, in the part of it that no rehearsal runs.</param>
/// <param name="OnlyReads">The script's tool declares neither a change to the model nor transactions of its own.</param>
/// <param name="Check">If present, only the findings are wanted, and no assembly.</param>
/// <param name="WantsWarnings">They take a second pass, and only the shipped tools are held to them.</param>
internal sealed record Request(
    string Body,
    Parameter[] Parameters,
    string[] References,
    string[] Symbols,
    bool IsInTransaction = false,
    bool MayLast = false,
    bool OnlyReads = false,
    Check? Check = null,
    bool WantsWarnings = false);

/// <param name="Kind">Its type in the tool, such as <c>length</c>.</param>
internal sealed record Parameter(string Name, string Type, string? Kind = null, JsonElement? Default = null);

/// <param name="Given">What the user said, if the script was written for a request.</param>
/// <param name="RevitApi">Revit's own assemblies, where <c>References</c> has the stand-in.</param>
/// <param name="IsForRevit">The script is judged as Revit would compile it, and will not be run here.</param>
/// <param name="WantsLiterals">The values that could be parameters are wanted too.</param>
internal sealed record Check(Given? Given = null, string[]? RevitApi = null, bool IsForRevit = false, bool WantsLiterals = false);

internal sealed record Given(string[] Texts, Quantity[] Quantities, string? LengthUnit = null);

internal sealed record Quantity(double Value, string? Unit = null, bool IsCount = false);

/// <summary>An assembly with its debug symbols, or errors, or a <c>Failure</c> that is not the script's fault.</summary>
internal sealed record Reply(Finding[] Errors, byte[]? Assembly = null, byte[]? Pdb = null, string? Failure = null)
{
    public string[]? Warnings { get; init; }

    public Lifting.Literals? Literals { get; init; }
}
