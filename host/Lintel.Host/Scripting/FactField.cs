using Autodesk.Revit.DB;
using Lintel.Host.Model;

namespace Lintel.Scripting;

/// <summary>One of the <c>@</c> fields.</summary>
internal sealed class FactField(string key, string name, Func<Element, string?> read, Action<Element, FieldValue>? write = null)
    : Field(key, name, FieldKind.Text)
{
    public override FieldValue Read(Element element) => read(element);

    public override void Write(Element element, FieldValue value)
    {
        if (write is null) throw new ToolException($"{Name} cannot be set as a parameter.", "Choose another parameter or another tool.");
        if (Read(element) != value) write(element, value);
    }

    public static void WriteLevel(Element element, FieldValue value)
    {
        var parameter = Elements.LevelParametersOf(element).FirstOrDefault(parameter => !parameter.IsReadOnly)
            ?? throw new ToolException($"The level of {ParameterWriter.Label(element)} cannot be changed.", "Move it up or down instead.");
        ParameterWriter.Write(parameter, value);
    }

    public static void WriteName(Element element, FieldValue value)
    {
        if (value.IsNone) throw new ToolException("A name cannot be empty.", "Give a name.");
        if (element is SpatialElement)
        {
            ParameterWriter.Write(element.get_Parameter(BuiltInParameter.ROOM_NAME), value);
            return;
        }

        try
        {
            element.Name = value.ToString();
        }
        catch (Exception refusal) when (Unreadable.IsRefusal(refusal))
        {
            throw new ToolException(
                $"{ParameterWriter.Label(element)} cannot be named \"{value}\": {refusal.Message}",
                "Levels, grids, rooms and types can be renamed, and all but rooms need a name that is not in use.");
        }
    }
}
