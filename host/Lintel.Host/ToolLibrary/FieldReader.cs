using Autodesk.Revit.DB;
using Lintel.Host.Model;
using Lintel.Scripting;

namespace Lintel.ToolLibrary;

/// <summary>Reads fields so that one damaged element costs its own values and not the whole answer.</summary>
public sealed class FieldReader
{
    private readonly HashSet<ElementId> unreadable = [];
    private string? cause;

    public FieldValue Read(Field field, Element element)
    {
        try
        {
            return field.Read(element);
        }
        catch (Exception error) when (Unreadable.IsRefusal(error))
        {
            unreadable.Add(element.Id);
            cause ??= error.Message;
            return FieldValue.None;
        }
    }

    public int CountWithout(Field field, IEnumerable<Element> elements) => elements.Count(element => Read(field, element).IsNone);

    /// <summary>Adds a note if anything could not be read.</summary>
    public Answer Report(Answer answer) =>
        cause is null ? answer : answer.AddNote($"Values of {Wording.Count(unreadable.Count, "element")} could not be read: {cause}");
}
