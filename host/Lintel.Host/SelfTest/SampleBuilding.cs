using Autodesk.Revit.DB;
using Lintel.Host.Rpc;
using Lintel.Scripting;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.SelfTest;

/// <summary>The building that the tools' tests were written for, as web/src/studio/building.ts describes it.</summary>
internal static class SampleBuilding
{
    public static JObject In(string toolsFolder)
    {
        const string name = "sample-building.json";
        var file = new Input(Wire.Parse(File.ReadAllText(Path.Combine(toolsFolder, name))), name, Codes.InvalidBuilding);
        file["format"].Whole(1, 1);
        return file["building"].Members();
    }

    public static double Feet(JToken? millimetres) => (double)millimetres! / FieldValue.MmPerFoot;

    public static XYZ Point(JToken? at) => new(Feet(at![0]), Feet(at[1]), at.Count() > 2 ? Feet(at[2]) : 0);

    public static Line LineOf(JToken? ends) => Line.CreateBound(Point(ends!["start"]), Point(ends["end"]));

    /// <summary>Writes the values that can be written. The others are Revit's to work out.</summary>
    public static void WriteValues(Element element, JToken item)
    {
        foreach (var (_, parameter, value) in ValuesOf(element, item))
        {
            if (parameter is not { IsReadOnly: false }) continue;
            if (parameter.StorageType == StorageType.String) parameter.Set((string)value!);
            else if (parameter.StorageType == StorageType.Integer) parameter.Set((int)value);
            else parameter.Set(Measured(parameter, value).Internal);
        }
    }

    /// <summary>The parameters that the element lacks, or in which it has other values than the sample's.</summary>
    public static IEnumerable<string> Departures(Element element, JToken item) => ValuesOf(element, item)
        .Where(each => each.Parameter?.StorageType switch
        {
            StorageType.String => (each.Parameter.AsString() ?? "") != (string?)each.Value,
            StorageType.Integer => each.Parameter.AsInteger() != (int)each.Value,
            StorageType.Double => !ParameterValues.Read(each.Parameter).Matches(Measured(each.Parameter, each.Value)),
            _ => true,
        })
        .Select(each => each.Key)
        .Concat(item["others"]!.Select(other => (string)other["name"]!).Where(name => element.LookupParameter(name) is null));

    private static FieldValue Measured(Parameter parameter, JToken value) =>
        FieldValue.Numeric(ParameterValues.ValueKindOf(ParameterValues.KindOf(parameter)), (double)value);

    private static IEnumerable<(string Key, Parameter? Parameter, JToken Value)> ValuesOf(Element element, JToken item) =>
        ((JObject)item["builtIn"]!).Properties().Select(each =>
            (each.Name, BuiltInNames<BuiltInParameter>.Parse(each.Name) is { } known ? element.get_Parameter(known) : null, each.Value));
}
