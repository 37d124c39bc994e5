using Autodesk.Revit.DB;

namespace Lintel.Scripting;

/// <summary>What an imported tool gets for <c>new UIDocument(document)</c>: the selection and zooming, under the host's rules.</summary>
public sealed class ImportedWindow(Document document, ScriptContext context)
{
    public Document Document => document;

    public View ActiveView => document.ActiveView;

    public ImportedWindow Selection => this;

    public ICollection<ElementId> GetElementIds() => [.. context.Selection.Select(element => element.Id)];

    public void SetElementIds(ICollection<ElementId> ids) => IfAllowed(context.Select, ids);

    public void ShowElements(ICollection<ElementId> ids) => IfAllowed(context.Show, ids);

    public void ShowElements(ElementId id) => ShowElements([id]);

    /// <summary>Such code often ends by selecting what it made, which is no reason to refuse the change.</summary>
    private void IfAllowed(Action<IEnumerable<Element>> show, ICollection<ElementId> ids)
    {
        if (context.MaySelect) show(ids.Select(document.GetElement).OfType<Element>());
        else context.Note("The selection and the zoom were left as they are.");
    }
}
