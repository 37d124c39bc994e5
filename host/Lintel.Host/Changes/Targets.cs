using Autodesk.Revit.DB;

namespace Lintel.Host.Changes;

/// <summary>The elements that a run set out to change. What else it changes is knock-on.</summary>
internal sealed class Targets
{
    private readonly HashSet<ElementId> elements = [];
    private readonly HashSet<ElementId> types = [];

    public void AddBound(IEnumerable<Element> bound)
    {
        foreach (var element in bound)
        {
            elements.Add(element.Id);
            types.Add(element.GetTypeId());
        }
    }

    public void AddReturned(IEnumerable<ElementId> returned) => elements.UnionWith(returned);

    /// <param name="id">The changed element.</param>
    /// <param name="change">How it changed.</param>
    /// <param name="followsItsType">Its type was edited, which is all that Revit may mean by calling it modified.</param>
    public bool IsDirect(ElementId id, Change change, bool followsItsType)
    {
        var isEdited = change.Values.Count > 0 || change.Offset is not null;
        return elements.Contains(id) ? isEdited || !followsItsType : isEdited && change.Kind == ChangeKind.Modified && types.Contains(id);
    }
}
