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

    /// <summary>Outside Edit Group, Revit lets a member change only with its group, or if the group has no other instance.</summary>
    public static void RequireUngrouped(IReadOnlyList<Element> elements)
    {
        var members = elements.Where(element => element.GroupId != ElementId.InvalidElementId).ToList();
        if (members.Count == 0) return;
        var (document, given) = (members[0].Document, elements.Select(element => element.Id).ToHashSet());
        var instances = ProjectViews.All<Group>(document).ToLookup(group => group.GetTypeId());
        foreach (var member in members.Where(member => !IsCarried(member)))
        {
            if (document.GetElement(member.GroupId) is Group group && instances[group.GetTypeId()].Count() > 1)
            {
                throw new ToolException(
                    $"{Wording.Label(member)} is in the group \"{group.Name}\", which is placed more than once.",
                    "Change it with Edit Group in Revit, ungroup it, or leave it out.");
            }
        }

        bool IsCarried(Element element) =>
            document.GetElement(element.GroupId) is { } group && (given.Contains(group.Id) || IsCarried(group));
    }

    /// <summary>Revit also returns what comes along with a copy, such as a floor's sketch lines.</summary>
    public static List<Element> CopiesOf(IReadOnlyList<Element> originals, IEnumerable<ElementId> returned)
    {
        var categories = originals.Select(Elements.CategoryIdOf).ToHashSet();
        var copies = returned.Select(originals[0].Document.GetElement).OfType<Element>();
        return [.. copies.Where(copy => categories.Contains(Elements.CategoryIdOf(copy)))];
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
