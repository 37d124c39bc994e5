#nullable disable
using System.Globalization;

namespace Autodesk.Revit.DB;

public class Units
{
    private readonly Dictionary<ForgeTypeId, (ForgeTypeId Unit, string Pattern)> bySpec;

    internal Units(ForgeTypeId length)
    {
        var isImperial = length == UnitTypeId.Feet || length == UnitTypeId.Inches;
        bySpec = new()
        {
            [SpecTypeId.Length] = (length, length == UnitTypeId.Millimeters ? "0" : length == UnitTypeId.Centimeters ? "0.0" : "0.000"),
            [SpecTypeId.Area] = isImperial ? (UnitTypeId.SquareFeet, "0.00 SF") : (UnitTypeId.SquareMeters, "0.00 m²"),
            [SpecTypeId.Volume] = isImperial ? (UnitTypeId.CubicFeet, "0.00 CF") : (UnitTypeId.CubicMeters, "0.00 m³"),
            [SpecTypeId.Angle] = (UnitTypeId.Degrees, "0.00°"),
            [SpecTypeId.AirFlow] = (UnitTypeId.LitersPerSecond, "0.0 L/s"),
            [SpecTypeId.Number] = (UnitTypeId.General, "0.######"),
        };
    }

    public FormatOptions GetFormatOptions(ForgeTypeId specTypeId) => new(Shown(specTypeId).Unit);

    internal string Format(ForgeTypeId spec, double value) =>
        UnitUtils.ConvertFromInternalUnits(value, Shown(spec).Unit).ToString(Shown(spec).Pattern, CultureInfo.InvariantCulture);

    private (ForgeTypeId Unit, string Pattern) Shown(ForgeTypeId specTypeId) => UnitUtils.IsMeasurableSpec(specTypeId)
        ? bySpec[specTypeId]
        : throw Refusal.Argument($"\"{specTypeId.TypeId}\" is not a measurable spec.", nameof(specTypeId));
}

public class FormatOptions(ForgeTypeId unitTypeId)
{
    public ForgeTypeId GetUnitTypeId() => unitTypeId;
}

public static class UnitFormatUtils
{
    public static string Format(Units units, ForgeTypeId specTypeId, double value, bool forEditing) =>
        Refusal.NotNull(units).Format(specTypeId, value);
}

public static class UnitUtils
{
    private const double Metres = 0.3048;

    // How many of each make one of Revit's internal unit: a foot, a square foot, a cubic foot (a second) or a radian.
    private static readonly Dictionary<ForgeTypeId, (ForgeTypeId Spec, double PerInternal)> Known = new()
    {
        [UnitTypeId.Millimeters] = (SpecTypeId.Length, 304.8),
        [UnitTypeId.Centimeters] = (SpecTypeId.Length, 30.48),
        [UnitTypeId.Decimeters] = (SpecTypeId.Length, 3.048),
        [UnitTypeId.Meters] = (SpecTypeId.Length, Metres),
        [UnitTypeId.Inches] = (SpecTypeId.Length, 12),
        [UnitTypeId.FractionalInches] = (SpecTypeId.Length, 12),
        [UnitTypeId.Feet] = (SpecTypeId.Length, 1),
        [UnitTypeId.FeetFractionalInches] = (SpecTypeId.Length, 1),
        [UnitTypeId.SquareMillimeters] = (SpecTypeId.Area, 304.8 * 304.8),
        [UnitTypeId.SquareCentimeters] = (SpecTypeId.Area, 30.48 * 30.48),
        [UnitTypeId.SquareMeters] = (SpecTypeId.Area, Metres * Metres),
        [UnitTypeId.SquareInches] = (SpecTypeId.Area, 144),
        [UnitTypeId.SquareFeet] = (SpecTypeId.Area, 1),
        [UnitTypeId.CubicMillimeters] = (SpecTypeId.Volume, 304.8 * 304.8 * 304.8),
        [UnitTypeId.CubicMeters] = (SpecTypeId.Volume, Metres * Metres * Metres),
        [UnitTypeId.Liters] = (SpecTypeId.Volume, 3.048 * 3.048 * 3.048),
        [UnitTypeId.CubicFeet] = (SpecTypeId.Volume, 1),
        [UnitTypeId.LitersPerSecond] = (SpecTypeId.AirFlow, 3.048 * 3.048 * 3.048),
        [UnitTypeId.Degrees] = (SpecTypeId.Angle, 180 / Math.PI),
        [UnitTypeId.Radians] = (SpecTypeId.Angle, 1),
        [UnitTypeId.General] = (SpecTypeId.Number, 1),
    };

    private static readonly HashSet<ForgeTypeId> Specs = [.. Known.Values.Select(unit => unit.Spec)];

    public static double ConvertFromInternalUnits(double value, ForgeTypeId unitTypeId) =>
        Refusal.Finite(value) * Unit(unitTypeId).PerInternal;

    public static double ConvertToInternalUnits(double value, ForgeTypeId unitTypeId) =>
        Refusal.Finite(value) / Unit(unitTypeId).PerInternal;

    public static double Convert(double value, ForgeTypeId currentUnitTypeId, ForgeTypeId desiredUnitTypeId) =>
        Unit(currentUnitTypeId).Spec == Unit(desiredUnitTypeId).Spec
            ? ConvertFromInternalUnits(ConvertToInternalUnits(value, currentUnitTypeId), desiredUnitTypeId)
            : throw Refusal.Inconsistent("The two units measure different things.", nameof(desiredUnitTypeId));

    public static bool IsUnit(ForgeTypeId unitTypeId) => Known.ContainsKey(Refusal.NotNull(unitTypeId));

    public static bool IsMeasurableSpec(ForgeTypeId specTypeId) => Specs.Contains(Refusal.NotNull(specTypeId));

    public static bool IsValidUnit(ForgeTypeId specTypeId, ForgeTypeId unitTypeId) => Unit(unitTypeId).Spec == specTypeId;

    private static (ForgeTypeId Spec, double PerInternal) Unit(ForgeTypeId unitTypeId) =>
        IsUnit(unitTypeId) ? Known[unitTypeId] : throw Refusal.Argument($"\"{unitTypeId.TypeId}\" is not a unit.", nameof(unitTypeId));
}
