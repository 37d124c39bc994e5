using System.Globalization;

namespace Lintel.Scripting;

public enum ValueKind
{
    None,
    Text,
    YesNo,
    Number,
    Length,
    Area,
    Volume,
    Angle,
}

/// <summary>
/// A parameter's value, or a cell of an answer. Equality is exact, so values can be grouped;
/// <see cref="Matches"/> is as lenient as a filter. Text, numbers and booleans convert to it by themselves.
/// </summary>
public readonly record struct FieldValue : IComparable<FieldValue>, IComparable
{
    internal const double MmPerFoot = 304.8;
    private const double MetresPerFoot = 0.3048;

    private readonly string? text;

    private FieldValue(ValueKind kind, double number, string? text = null) => (Kind, Number, this.text) = (kind, number, text);

    public static FieldValue None => default;

    public ValueKind Kind { get; }

    /// <summary>In mm, m², m³ or degrees; 1 for yes; 0 for what is no number.</summary>
    public double Number { get; }

    /// <summary>The number in Revit's units: feet, square feet, cubic feet or radians.</summary>
    public double Internal => Number / Scale(Kind);

    public bool IsNone => Kind == ValueKind.None;

    /// <summary>True for a bare number and for a measure.</summary>
    public bool IsNumeric => Kind >= ValueKind.Number;

    /// <summary><c>mm</c>, <c>m2</c>, <c>m3</c> or <c>deg</c> for a measure, and else null.</summary>
    public string? Unit => Kind switch
    {
        ValueKind.Length => "mm",
        ValueKind.Area => "m2",
        ValueKind.Volume => "m3",
        ValueKind.Angle => "deg",
        _ => null,
    };

    /// <summary>Empty text is no value.</summary>
    public static FieldValue Of(string? text) => string.IsNullOrEmpty(text) ? None : new(ValueKind.Text, 0, text);

    public static FieldValue Of(bool yes) => new(ValueKind.YesNo, yes ? 1 : 0);

    public static FieldValue Of(double number) => Numeric(ValueKind.Number, number);

    public static FieldValue Length(double feet) => FromInternal(ValueKind.Length, feet);

    public static FieldValue Area(double squareFeet) => FromInternal(ValueKind.Area, squareFeet);

    public static FieldValue Volume(double cubicFeet) => FromInternal(ValueKind.Volume, cubicFeet);

    public static FieldValue Angle(double radians) => FromInternal(ValueKind.Angle, radians);

    /// <summary>Another number in this value's unit, such as a sum of <see cref="Number"/>s.</summary>
    public FieldValue WithNumber(double number) => Numeric(IsNumeric ? Kind : ValueKind.Number, number);

    /// <summary>Text without regard to case, lengths within 0.5 mm.</summary>
    public bool Matches(FieldValue other) =>
        Kind == other.Kind
        && string.Equals(text, other.text, StringComparison.OrdinalIgnoreCase)
        && Math.Abs(Number - other.Number) <= Kind switch { ValueKind.Length => 0.5, ValueKind.Number => 1e-9, _ => 0.0005 };

    /// <summary>No value sorts first.</summary>
    public int CompareTo(FieldValue other) =>
        Kind != other.Kind ? ((int)Kind).CompareTo((int)other.Kind)
        : Kind == ValueKind.Text ? string.Compare(text, other.text, StringComparison.OrdinalIgnoreCase)
        : Number.CompareTo(other.Number);

    int IComparable.CompareTo(object? obj) => obj is FieldValue other ? CompareTo(other) : 1;

    /// <summary>The text itself, or such as <c>900 mm</c>; empty for no value.</summary>
    public override string ToString() => Kind switch
    {
        ValueKind.None or ValueKind.Text => text ?? "",
        ValueKind.YesNo => Number == 0 ? "No" : "Yes",
        _ => $"{Number.ToString(CultureInfo.InvariantCulture)} {Unit}".TrimEnd(),
    };

    public static implicit operator FieldValue(string? text) => Of(text);

    public static implicit operator FieldValue(double number) => Of(number);

    public static implicit operator FieldValue(bool yes) => Of(yes);

    public static bool operator <(FieldValue left, FieldValue right) => left.CompareTo(right) < 0;

    public static bool operator <=(FieldValue left, FieldValue right) => left.CompareTo(right) <= 0;

    public static bool operator >(FieldValue left, FieldValue right) => left.CompareTo(right) > 0;

    public static bool operator >=(FieldValue left, FieldValue right) => left.CompareTo(right) >= 0;

    internal static FieldValue FromInternal(ValueKind kind, double number) => Numeric(kind, number * Scale(kind));

    /// <summary>Rounds a measure, so that 900 mm comes back from feet as 900. Adding zero turns -0 into 0.</summary>
    internal static FieldValue Numeric(ValueKind kind, double number) =>
        double.IsNaN(number) || double.IsInfinity(number)
            ? None
            : new(kind, (kind == ValueKind.Number ? number : Math.Round(number, 6)) + 0.0);

    private static double Scale(ValueKind kind) => kind switch
    {
        ValueKind.Length => MmPerFoot,
        ValueKind.Area => MetresPerFoot * MetresPerFoot,
        ValueKind.Volume => MetresPerFoot * MetresPerFoot * MetresPerFoot,
        ValueKind.Angle => 180 / Math.PI,
        _ => 1,
    };
}
