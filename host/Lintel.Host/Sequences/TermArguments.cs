using Lintel.Host.Arguments;
using Lintel.Host.Rpc;
using Lintel.Scripting;

namespace Lintel.Host.Sequences;

/// <summary>Writes a formula's value as a step of format 1 would have it. Only here is it known what the called tool takes.</summary>
internal static class TermArguments
{
    /// <summary>What a filter takes by name or id.</summary>
    public const string InFilter = "filter";

    /// <param name="term">The value.</param>
    /// <param name="name">The parameter that it is for.</param>
    /// <param name="type">That parameter's type, or null where that says nothing of this value.</param>
    public static object? Plain(Term term, string name, string? type) => !term.IsGiven ? null : (term.Value, type) switch
    {
        (Amount or Place, "text") => $"{term.Value}",
        (Amount amount, "value") => amount.Measure is { Unit: { } unit } measure ? new { value = measure.Number, unit } : Number(amount),
        (Amount amount, _) => Fits(amount, type) ? Number(amount) : throw Misfit(amount, name, type),
        (Place place, _) => place.Parts.Select(Number).ToArray(),
        (Items list, _) => list.All.ToArray<object?>(),
        (Named named, _) => named.Name,
        (string or bool, _) => term.Value,
        (Made made, InFilter) => made.Answer,
        _ when term.Parameter is { } parameter => new StepArguments.Passed(parameter),
        _ => term.As<Made>().Answer,
    };

    private static bool Fits(Amount amount, string? type) => amount is { IsPlain: true, Number: 0 } || type switch
    {
        "length" or "point" or "points" or "offset" => amount is { Length: 1, Angle: 0 },
        "angle" => amount is { Length: 0, Angle: 1 },
        "count" => amount.IsPlain,
        _ => true,
    };

    private static ProblemException Misfit(Amount amount, string name, string? type) => new(
        Codes.InvalidArgument, $"{name} is of the type {type}, and its formula gives {amount}.", "Correct the sequence.");

    private static object Number(Amount amount) =>
        Math.Round(amount.Measure.Number, 6) is var number && number == Math.Floor(number) && Math.Abs(number) < 1e15
            ? (long)number
            : (object)number;
}
