using Autodesk.Revit.DB;

namespace Lintel.Scripting;

/// <summary>What an imported tool gets for <c>new UIDocument(document)</c>: the selection and zooming, under the host's rules.</summary>
public sealed class ImportedWindow(Document document, ScriptContext context)
{
    public Document Document => document;

    public View ActiveView => document.ActiveView;

    public ImportedWindow Selection => this;

    public ICollection<ElementId> GetElementIds() => [.. context.Selection.Select(element => element.Id)];

    public void SetElementIds(ICollection<ElementId> ids) => context.Select(ElementsOf(ids));

    public void ShowElements(ICollection<ElementId> ids) => context.Show(ElementsOf(ids));

    public void ShowElements(ElementId id) => ShowElements([id]);

    private IEnumerable<Element> ElementsOf(ICollection<ElementId> ids) => ids.Select(document.GetElement).OfType<Element>();
}
