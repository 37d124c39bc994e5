using Autodesk.Revit.DB;
using Lintel.Scripting;

namespace Lintel.ToolLibrary;

/// <summary>Refusals that name the element, where Revit would fail without saying which or would not fail at all.</summary>
public static class Editing
{
    /// <param name="done">Such as "moved".</param>
    public static ICollection<ElementId> Placed(IReadOnlyList<Element> elements, string done)
    {
        if (elements.Count == 0) throw new ToolException($"There are no elements to be {done}.", "Select some, or widen the filter.");
        return elements.OfType<ElementType>().FirstOrDefault() is { } type
            ? throw new ToolException($"{Wording.Label(type)} is a type, and cannot be {done}.", "Choose elements that are in the model.")
            : [.. elements.Select(element => element.Id)];
    }

    /// <summary>Revit's window protects a pinned element, but its API deletes one without a word.</summary>
    public static void RequireUnpinned(IEnumerable<Element> elements, string done)
    {
        if (elements.FirstOrDefault(element => element.Pinned) is { } pinned)
        {
            throw new ToolException($"{Wording.Label(pinned)} is pinned, so it cannot be {done}.", "Unpin it, or leave it out.");
        }
    }

    /// <summary>The wall that a door or window is in.</summary>
    public static Wall? WallOf(Element element) => (element as FamilyInstance)?.Host as Wall;

    public static XYZ CentreOf(Element element) =>
        element.Location is LocationCurve { Curve: { IsBound: true } curve } ? curve.Evaluate(0.5, true)
        : element is Grid grid ? grid.Curve.Evaluate(0.5, true)
        : element.get_BoundingBox(null) is { } box ? (box.Min + box.Max) / 2
        : (element.Location as LocationPoint)?.Point
            ?? throw new ToolException($"{Wording.Label(element)} has no centre.", "Give a point to turn it about.");
}
