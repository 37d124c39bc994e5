using System.Globalization;
using Lintel.Scripting;

namespace Lintel.Host.Sequences;

/// <summary>In powers of millimetres and of degrees: an area has <c>Length</c> 2, and a count has neither.</summary>
internal sealed record Amount(double Number, int Length = 0, int Angle = 0)
{
    public double Number { get; } = double.IsNaN(Number) || double.IsInfinity(Number)
        ? throw new ToolException("A formula has no answer for these values, as when it divides by zero.", "Try other values.")
        : Number;

    public bool IsPlain => (Length, Angle) == (0, 0);

    /// <summary>As a parameter of the model would hold it.</summary>
    public FieldValue Measure => (Length, Angle) switch
    {
        (0, 0) => Math.Round(Number, 9),
        (1, 0) => FieldValue.Numeric(ValueKind.Length, Number),
        (2, 0) => FieldValue.Numeric(ValueKind.Area, Number / 1e6),
        (3, 0) => FieldValue.Numeric(ValueKind.Volume, Number / 1e9),
        (0, 1) => FieldValue.Numeric(ValueKind.Angle, Number),
        _ => throw new ToolException("A formula gives an amount in a unit that Lintel does not have.", "Correct the sequence."),
    };

    public static Amount Of(FieldValue value) => value.Kind switch
    {
        ValueKind.Length => new(value.Number, 1),
        ValueKind.Area => new(value.Number * 1e6, 2),
        ValueKind.Volume => new(value.Number * 1e9, 3),
        ValueKind.Angle => new(value.Number, 0, 1),
        _ => new(value.Number),
    };

    public static string Shown(double number) => (Math.Round(number, 3) + 0.0).ToString("0.###", CultureInfo.InvariantCulture);

    public Amount With(double number) => new(number, Length, Angle);

    public override string ToString() => $"{Shown(Measure.Number)} {Measure.Unit}".TrimEnd();
}

/// <summary>A point in plan, or with <c>Z</c> an offset, in millimetres.</summary>
internal sealed record Place(double X, double Y, double? Z = null)
{
    public IEnumerable<Amount> Parts => new[] { X, Y, Z }.OfType<double>().Select(part => new Amount(part, 1));

    public Place Times(double factor) => new(X * factor, Y * factor, Z * factor);

    /// <summary>With a point on either side, it is a point.</summary>
    public Place Plus(Place other) => new(X + other.X, Y + other.Y, Z + other.Z);

    public override string ToString() => $"({string.Join(", ", Parts.Select(part => Amount.Shown(part.Number)))})";
}

/// <summary>One row of a list, which gives its cell in a column.</summary>
internal sealed record Row(Func<string, Term> Cell);

/// <summary>A level or a type that a list names. Whoever uses it looks it up.</summary>
internal sealed record Named(string Name, bool IsLevel);

/// <summary>A step's answer or a parameter's elements. Those of a repeated step are also kept by round.</summary>
internal sealed record Made(Answer Answer, IReadOnlyDictionary<string, Made>? Rounds = null)
{
    public static Made Nothing { get; } = Of([]);

    /// <summary>An answer works these out each time that it is asked.</summary>
    public IReadOnlyList<Autodesk.Revit.DB.ElementId> Ids { get; } = Answer.ElementIds;

    public static Made Of(IEnumerable<Autodesk.Revit.DB.ElementId> ids) => new(Answer.Empty().WithIds(ids));
}

/// <summary>A list whose items are made as they are asked for.</summary>
internal sealed record Items(int Count, Func<int, Term> At)
{
    public IEnumerable<Term> All => Enumerable.Range(0, Count).Select(At);

    public static Items Of(IEnumerable<object> values)
    {
        var terms = values.Select(value => Term.Of(value)).ToList();
        return new(terms.Count, at => terms[at]);
    }
}
