using System.Collections;
using Autodesk.Revit.DB;
using Lintel.Host.Rpc;
using Lintel.Host.Tools;
using Lintel.Scripting;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Arguments;

/// <summary>Writes what one script passes to another tool as a user's arguments, so that the one binder checks both.</summary>
internal static class ScriptArguments
{
    public static JObject ToWire(ToolFile tool, IEnumerable<(string Name, object? Value)> arguments)
    {
        var members = new JObject();
        foreach (var (name, value) in arguments)
        {
            var type = tool.Parameters.FirstOrDefault(parameter => parameter.Name == name)?.Type;
            members[name] = Wire.Parse(Wire.Write(Plain(type, value)));
        }

        return members;
    }

    private static object? Plain(string? type, object? value) => (type, value) switch
    {
        ("elements" or "host", Element element) => Set([element.Id]),
        ("elements" or "host", IEnumerable<Element> elements) => Set(elements.Select(element => element.Id)),
        ("elements" or "host", IEnumerable<ElementId> ids) => Set(ids),
        ("elements" or "host", Answer answer) => Set(answer.ElementIds),
        ("length", double or int) => Convert.ToDouble(value, null) * FieldValue.MmPerFoot,
        ("angle", double or int) => Convert.ToDouble(value, null) / Math.PI * 180,
        ("offset", XYZ offset) => Millimetres(offset.X, offset.Y, offset.Z),
        (_, XYZ point) => Millimetres(point.X, point.Y),
        (_, Element element) => new { id = element.Id.ToText() },
        (_, Field field) => field.Key,
        (_, BuiltInCategory category) => BuiltInNames<BuiltInCategory>.Of((long)category),
        (_, null or string or bool or int or long or double or FieldValue) => value,
        ("points" or "fields", IEnumerable items) => items.Cast<object?>().Select(item => Plain(null, item)).ToList(),
        _ => throw new ArgumentException($"A {value!.GetType().Name} cannot be passed to a tool as {type ?? "an argument"}."),
    };

    private static object Set(IEnumerable<ElementId> ids) => new { ids = ids.Select(id => id.ToText()).ToList() };

    private static double[] Millimetres(params double[] feet) => [.. feet.Select(length => length * FieldValue.MmPerFoot)];
}
