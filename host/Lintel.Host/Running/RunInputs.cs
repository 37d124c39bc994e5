using Autodesk.Revit.DB;
using Lintel.Scripting;

namespace Lintel.Host.Running;

/// <summary>What a run reads from outside the model. A ticket holds on to it, so a later click cannot change what Apply does.</summary>
internal sealed class RunInputs(IEnumerable<ElementId> selection, Func<string, StoredResult> findResult, Func<string, Table> findTable)
{
    private readonly Dictionary<string, StoredResult> used = [];
    private readonly Dictionary<string, Table> tables = [];
    private ElementId? activeView;

    public IReadOnlyList<ElementId> Selection { get; } = [.. selection];

    /// <summary>The one that was active when it was first asked for.</summary>
    public Element? ActiveView(Document document) => (activeView ??= document.ActiveView?.Id) is { } id ? document.GetElement(id) : null;

    public StoredResult Result(string id) => used.TryGetValue(id, out var result) ? result : used[id] = findResult(id);

    public RunInputs Selecting(IEnumerable<ElementId> others) => new(others, findResult, findTable);

    public Table Table(string id) => tables.TryGetValue(id, out var table) ? table : tables[id] = findTable(id);
}
