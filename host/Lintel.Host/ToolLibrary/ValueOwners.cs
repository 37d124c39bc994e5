using Autodesk.Revit.DB;
using Lintel.Scripting;

namespace Lintel.ToolLibrary;

/// <summary>What an edit of a parameter writes to: the elements themselves, or the types that hold it for them.</summary>
public static class ValueOwners
{
    /// <summary>Each once, though many elements share a type. One that lacks the field stays in, so that the edit refuses it.</summary>
    public static List<Element> Of(Field field, IReadOnlyList<Element> elements)
    {
        if (elements.Count == 0) throw new ToolException("There are no elements to be changed.", "Select some, or widen the filter.");
        var seen = new HashSet<ElementId>();
        return [.. elements.Select(element => field.OwnerOf(element) ?? element).Where(owner => seen.Add(owner.Id))];
    }

    /// <summary>Says how many elements an edit of types reaches; null if no type is among the owners.</summary>
    public static string? Reach(Field field, IReadOnlyList<Element> elements, IReadOnlyList<Element> owners)
    {
        var types = owners.OfType<ElementType>().Select(type => type.Id).ToHashSet();
        if (types.Count == 0) return null;

        var named = elements.Select(element => element.Id).ToHashSet();
        var reached = new FilteredElementCollector(owners[0].Document).WhereElementIsNotElementType()
            .Where(element => types.Contains(element.GetTypeId()))
            .ToList();
        var others = reached.Count(element => !named.Contains(element.Id));
        var reach = $"{Wording.Count(reached.Count, "element")} of {Wording.Count(types.Count, "type")}";
        var beyond = others > 0 && others < reached.Count ? $", {others} of them beyond those you named" : "";
        return $"{field.Name} is a type parameter, so this reaches {reach}{beyond}.";
    }
}
