using Autodesk.Revit.DB;

namespace Lintel.Host.Running;

/// <summary>What a run reads from outside the model. A ticket holds on to it, so a later click cannot change what Apply does.</summary>
internal sealed class RunInputs(IEnumerable<ElementId> selection, Func<string, StoredResult> findResult)
{
    private readonly Dictionary<string, StoredResult> used = [];

    public IReadOnlyList<ElementId> Selection { get; } = [.. selection];

    public StoredResult Result(string id) => used.TryGetValue(id, out var result) ? result : used[id] = findResult(id);
}
