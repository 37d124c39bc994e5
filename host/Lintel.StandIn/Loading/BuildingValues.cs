using System.Text.Json;

namespace Lintel.StandIn;

/// <summary>Turns a building's names and numbers into Revit's.</summary>
internal static class BuildingValues
{
    private const double MmPerFoot = 304.8;
    private const double MetresPerFoot = 0.3048;
    private const double FarthestMm = 1e12;

    private static readonly Dictionary<string, BuiltInCategory> Categories =
        CategoryNames.All.Keys.ToDictionary(category => category.ToString());

    private static readonly Dictionary<string, ParameterDefinition?> BuiltIn =
        Enum.GetNames<BuiltInParameter>()
            .ToDictionary(name => name, name => BuiltInDefinitions.Find((long)Enum.Parse<BuiltInParameter>(name)));

    public static InvalidDataException Invalid(string cause) => new($"The building cannot be opened: {cause}.");

    public static T[] Listed<T>(T[] parts) => parts.Any(part => part is null) ? throw Invalid("one of its lists holds a null") : parts;

    public static double Feet(double mm) =>
        Math.Abs(mm) <= FarthestMm ? mm / MmPerFoot : throw Invalid("a length or position is over a million kilometres");

    public static double Radians(double degrees) =>
        double.IsFinite(degrees) ? double.DegreesToRadians(degrees % 360) : throw Invalid("a rotation is too large");

    public static XYZ Point(double[]? mm) =>
        mm is [var x, var y, var z] ? new(Feet(x), Feet(y), Feet(z)) : throw Invalid("a position does not have three numbers");

    public static StandInOutline? Outline(BuildingOutline? outline)
    {
        return outline is null ? null : new(Paths(outline.Loops), Paths(outline.Lines));

        static XYZ[][] Paths(double[][][] paths) => [.. Listed(paths).Select(path => path.Select(PlanPoint).ToArray())];
        static XYZ PlanPoint(double[] mm) =>
            mm is [var x, var y] ? new(Feet(x), Feet(y), 0) : throw Invalid("a point in plan does not have two numbers");
    }

    public static BuiltInCategory Category(string name) =>
        Categories.TryGetValue(name, out var category) ? category : throw Invalid($"the stand-in does not know the category {name}");

    public static ForgeTypeId LengthUnit(string name) => name switch
    {
        "mm" => UnitTypeId.Millimeters,
        "cm" => UnitTypeId.Centimeters,
        "dm" => UnitTypeId.Decimeters,
        "m" => UnitTypeId.Meters,
        "ft" => UnitTypeId.Feet,
        "in" => UnitTypeId.Inches,
        _ => throw Invalid($"\"{name}\" is not a unit of length"),
    };

    public static Dictionary<long, object?> Parameters(BuildingPart part, Item item)
    {
        var values = new Dictionary<long, object?>(part.BuiltIn.Count + part.Others.Length);
        foreach (var (name, value) in part.BuiltIn)
        {
            var definition = BuiltIn.GetValueOrDefault(name) ?? throw Invalid($"the stand-in does not know the parameter {name}");
            values[definition.Id] = Stored(definition, value, item);
        }

        foreach (var other in Listed(part.Others))
        {
            var definition = item.Model.ProjectParameters.Bind(item.Kind, other.Name, Kind(other.Kind), item.Model.NextId);
            values[definition.Id] = values.GetValueOrDefault(definition.Id) ?? Stored(definition, other.Value, item);
        }

        return values;
    }

    private static ValueKind Kind(string name) => name switch
    {
        "text" => ValueKind.Text,
        "length" => ValueKind.Length,
        "area" => ValueKind.Area,
        "volume" => ValueKind.Volume,
        "angle" => ValueKind.Angle,
        "airflow" => ValueKind.AirFlow,
        "number" => ValueKind.Number,
        "integer" => ValueKind.Integer,
        "yesno" => ValueKind.YesNo,
        _ => throw Invalid($"\"{name}\" is not a kind of parameter"),
    };

    private static object? Stored(ParameterDefinition definition, JsonElement value, Item item) => value.ValueKind switch
    {
        JsonValueKind.Null => null,
        JsonValueKind.String when definition.Kind == ValueKind.Text => value.GetString(),
        JsonValueKind.True or JsonValueKind.False when definition.Kind == ValueKind.YesNo => value.GetBoolean() ? 1 : 0,
        JsonValueKind.Number when definition.Storage == StorageType.Integer && value.TryGetInt32(out var whole) => whole,
        JsonValueKind.Number when definition.Storage == StorageType.Double && double.IsFinite(value.GetDouble()) =>
            InInternalUnits(definition, value.GetDouble()),
        _ => throw Invalid($"{definition.Name} of {item.Label} is of the kind {definition.Kind}, and cannot hold {value.GetRawText()}"),
    };

    private static double InInternalUnits(ParameterDefinition definition, double number) => definition.Kind switch
    {
        // Only a built-in length shapes anything, so only it is held to the limit.
        ValueKind.Length => definition.Id < 0 ? Feet(number) : number / MmPerFoot,
        ValueKind.Area => number / Math.Pow(MetresPerFoot, 2),
        ValueKind.Volume => number / Math.Pow(MetresPerFoot, 3),
        ValueKind.Angle => double.DegreesToRadians(number),
        ValueKind.AirFlow => UnitUtils.ConvertToInternalUnits(number, UnitTypeId.LitersPerSecond),
        _ => number,
    };
}
