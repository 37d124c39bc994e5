using Autodesk.Revit.DB;

namespace Lintel.Host.Running;

/// <summary>Revit drops a deleted element from the selection, and a rollback does not put it back. Disposing of this does.</summary>
internal sealed class KeptSelection(IRevitWindow window, Document document) : IDisposable
{
    private readonly List<ElementId> before = [.. window.Selection];

    public void Dispose()
    {
        var remaining = before.FindAll(id => document.GetElement(id) is not null);
        if (window.Selection.Count != remaining.Count) window.Selection = remaining;
    }
}
