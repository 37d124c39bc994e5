using System.Text.RegularExpressions;
using Autodesk.Revit.DB;
using Lintel.Host.Rpc;
using Lintel.Scripting;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Arguments;

/// <summary>The one place where the wire's millimetres and Revit's feet meet.</summary>
internal static class WireValues
{
    /// <summary>10,000 km, which leaves room for survey coordinates.</summary>
    private const double Farthest = 1e10;

    private static readonly Regex IdPattern = new(@"^-?[0-9]{1,19}\z");

    public static ElementId Id(Input id) => ElementIds.FromText(id.Text(IdPattern, "an element's id, as text"));

    public static double Millimetres(Input length) =>
        Math.Abs(length.Number()) <= Farthest ? length.Number() : throw length.MustBe("a length in mm of at most 10,000 km");

    public static double Feet(Input length) => Millimetres(length) / FieldValue.MmPerFoot;

    public static XYZ Point(Input point)
    {
        var at = point.Items(2, 2);
        return new XYZ(Feet(at[0]), Feet(at[1]), 0);
    }

    public static XYZ Offset(Input offset)
    {
        var by = offset.Items(3, 3);
        return new XYZ(Feet(by[0]), Feet(by[1]), Feet(by[2]));
    }

    /// <summary>To a thousandth of a millimetre, so that noise from feet is not taken for a change.</summary>
    public static double ToMillimetres(double feet) => Math.Round(FieldValue.Length(feet).Number, 3) + 0.0;

    public static double[] ToPlanPoint(XYZ point) => [ToMillimetres(point.X), ToMillimetres(point.Y)];

    public static double[] ToVector(XYZ point) => [ToMillimetres(point.X), ToMillimetres(point.Y), ToMillimetres(point.Z)];

    public static FieldValue Value(Input value)
    {
        if (value.IsAbsent) return FieldValue.None;
        if (value.IsText) return value.Text();
        if (value.IsNumber) return value.Number();
        if (value.Token?.Type == JTokenType.Boolean) return value.YesNo();
        if (value.Token is not JObject) throw value.MustBe("text, a number, true, false, null or {value, unit}");

        var kind = value.Only("value", "unit")["unit"].OneOf("mm", "m2", "m3", "deg") switch
        {
            "mm" => ValueKind.Length,
            "m2" => ValueKind.Area,
            "m3" => ValueKind.Volume,
            _ => ValueKind.Angle,
        };
        return FieldValue.Numeric(kind, value["value"].Number());
    }

    /// <summary>A value of the field's kind. A bare number may stand for text, such as a mark, but never for a measure.</summary>
    public static FieldValue ValueFor(Field field, Input input)
    {
        var value = Value(input);
        if (value.IsNone || value.Kind == field.ValueKind) return value;
        if (value.Kind == ValueKind.Number && field.ValueKind == ValueKind.Text) return value;
        var wanted = ParameterWriter.Describe(field.ValueKind);
        throw new ProblemException(input.Code, $"{field.Name} takes {wanted}, and \"{value}\" is not that.", $"Give {wanted}.");
    }
}
