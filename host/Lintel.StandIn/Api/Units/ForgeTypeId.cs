#nullable disable
namespace Autodesk.Revit.DB;

public partial class ForgeTypeId(string typeId)
{
    // What stands before the version.
    private readonly string name = Refusal.NotNull(typeId).Split('-')[0];

    public ForgeTypeId() : this("") { }

    public string TypeId { get; } = typeId;

    public static bool operator ==(ForgeTypeId lhs, ForgeTypeId rhs) => lhs?.name == rhs?.name;

    public static bool operator !=(ForgeTypeId lhs, ForgeTypeId rhs) => lhs?.name != rhs?.name;

    public bool Empty() => TypeId.Length == 0;

    public bool NameEquals(ForgeTypeId other) => this == other;

    public override bool Equals(object other) => this == other as ForgeTypeId;

    public override int GetHashCode() => name.GetHashCode(StringComparison.Ordinal);
}

public static partial class SpecTypeId
{
    public static ForgeTypeId Length { get; } = new("autodesk.spec.aec:length-2.0.0");

    public static ForgeTypeId Area { get; } = new("autodesk.spec.aec:area-2.0.0");

    public static ForgeTypeId Volume { get; } = new("autodesk.spec.aec:volume-2.0.0");

    public static ForgeTypeId Angle { get; } = new("autodesk.spec.aec:angle-2.0.0");

    public static ForgeTypeId AirFlow { get; } = new("autodesk.spec.aec.hvac:airFlow-2.0.0");

    public static ForgeTypeId Number { get; } = new("autodesk.spec.aec:number-2.0.0");

    public static class Boolean
    {
        public static ForgeTypeId YesNo { get; } = new("autodesk.spec:spec.bool-1.0.0");
    }

    public static class Int
    {
        public static ForgeTypeId Integer { get; } = new("autodesk.spec:spec.int64-2.0.0");
    }

    public static class String
    {
        public static ForgeTypeId Text { get; } = new("autodesk.spec:spec.string-2.0.0");
    }
}

public static partial class UnitTypeId
{
    public static ForgeTypeId Millimeters { get; } = new("autodesk.unit.unit:millimeters-1.0.1");

    public static ForgeTypeId Centimeters { get; } = new("autodesk.unit.unit:centimeters-1.0.1");

    public static ForgeTypeId Decimeters { get; } = new("autodesk.unit.unit:decimeters-1.0.1");

    public static ForgeTypeId Meters { get; } = new("autodesk.unit.unit:meters-1.0.1");

    public static ForgeTypeId Inches { get; } = new("autodesk.unit.unit:inches-1.0.1");

    public static ForgeTypeId Feet { get; } = new("autodesk.unit.unit:feet-1.0.1");

    public static ForgeTypeId FractionalInches { get; } = new("autodesk.unit.unit:fractionalInches-1.0.1");

    public static ForgeTypeId FeetFractionalInches { get; } = new("autodesk.unit.unit:feetFractionalInches-1.0.1");

    public static ForgeTypeId SquareMillimeters { get; } = new("autodesk.unit.unit:squareMillimeters-1.0.1");

    public static ForgeTypeId SquareCentimeters { get; } = new("autodesk.unit.unit:squareCentimeters-1.0.1");

    public static ForgeTypeId SquareMeters { get; } = new("autodesk.unit.unit:squareMeters-1.0.1");

    public static ForgeTypeId SquareInches { get; } = new("autodesk.unit.unit:squareInches-1.0.1");

    public static ForgeTypeId SquareFeet { get; } = new("autodesk.unit.unit:squareFeet-1.0.1");

    public static ForgeTypeId CubicMillimeters { get; } = new("autodesk.unit.unit:cubicMillimeters-1.0.1");

    public static ForgeTypeId CubicMeters { get; } = new("autodesk.unit.unit:cubicMeters-1.0.1");

    public static ForgeTypeId Liters { get; } = new("autodesk.unit.unit:liters-1.0.1");

    public static ForgeTypeId CubicFeet { get; } = new("autodesk.unit.unit:cubicFeet-1.0.1");

    public static ForgeTypeId LitersPerSecond { get; } = new("autodesk.unit.unit:litersPerSecond-1.0.1");

    public static ForgeTypeId Degrees { get; } = new("autodesk.unit.unit:degrees-1.0.1");

    public static ForgeTypeId Radians { get; } = new("autodesk.unit.unit:radians-1.0.1");

    public static ForgeTypeId General { get; } = new("autodesk.unit.unit:general-1.0.1");
}
