using System.Runtime.CompilerServices;
using Revit = Autodesk.Revit.Exceptions;

namespace Lintel.StandIn;

/// <summary>Makes Revit's exceptions, whose names are also those of .NET's own.</summary>
internal static class Refusal
{
    public static Exception Argument(string message, string argument) => new Revit.ArgumentException(message, argument);

    public static Exception OutOfRange(string message, string argument) => new Revit.ArgumentOutOfRangeException(message, argument);

    public static Exception Inconsistent(string message, string argument) => new Revit.ArgumentsInconsistentException(message, argument);

    public static Exception Operation(string message) => new Revit.InvalidOperationException(message);

    public static Exception InvalidObject() =>
        new Revit.InvalidObjectException("The element was deleted, its creation was undone, or its document was closed.");

    /// <summary>Not one of Revit's, so that code which handles Revit's refusals does not take it for one.</summary>
    public static Exception Lacks(string what) => new NotSupportedException($"Studio's stand-in for Revit cannot {what}.");

    public static T NotNull<T>(T? value, [CallerArgumentExpression(nameof(value))] string argument = "") where T : class =>
        value ?? throw new Revit.ArgumentNullException("The argument is null.", argument);

    public static double Finite(double value, [CallerArgumentExpression(nameof(value))] string argument = "") =>
        double.IsFinite(value) ? value : throw Argument("The number is not finite.", argument);

    public static ICollection<T> NotEmpty<T>(ICollection<T>? values, [CallerArgumentExpression(nameof(values))] string argument = "") =>
        NotNull(values, argument).Count > 0 ? values! : throw Argument("The collection is empty.", argument);
}
