using Newtonsoft.Json;

namespace Lintel.Compiling;

/// <summary>What the guard is told beside the script.</summary>
/// <param name="Given">What the user said, if the script was written for a request.</param>
/// <param name="RevitApi">Revit's own assemblies, where scripts run on the stand-in and those are at hand.</param>
/// <param name="IsForRevit">Judge it as Revit would compile it, even where the stand-in runs.</param>
/// <param name="WantsLiterals">Find the values that could be parameters too.</param>
internal sealed record ScriptCheck(
    Given? Given = null, IReadOnlyList<string>? RevitApi = null, bool IsForRevit = false, bool WantsLiterals = false);

internal sealed record Given(IReadOnlyList<string> Texts, IReadOnlyList<GivenQuantity> Quantities, string? LengthUnit = null);

internal sealed record GivenQuantity(double Value, string? Unit = null, bool IsCount = false);

/// <summary>A fault in a script, as web/src/bridge/guard.ts describes it.</summary>
[JsonObject(ItemNullValueHandling = NullValueHandling.Ignore)]
internal sealed record Finding(string Reason, string Id, int Line, int Column, string Message, string Fix)
{
    public int? EndLine { get; init; }

    public int? EndColumn { get; init; }

    public IReadOnlyList<string>? Overloads { get; init; }

    [JsonProperty(DefaultValueHandling = DefaultValueHandling.Ignore)]
    public bool MayBeInRevit { get; init; }
}
