#nullable disable
namespace Autodesk.Revit.DB.Events;

public class RevitAPIEventArgs : EventArgs
{
    internal RevitAPIEventArgs() { }
}

public class RevitAPISingleEventArgs : RevitAPIEventArgs
{
    internal RevitAPISingleEventArgs() { }
}

public class DocumentChangedEventArgs : RevitAPISingleEventArgs
{
    private readonly Document document;
    private readonly string[] names;
    private readonly List<Edit> edits;

    internal DocumentChangedEventArgs(Document document, UndoOperation operation, string[] names, List<Edit> edits) =>
        (this.document, Operation, this.names, this.edits) = (document, operation, names, edits);

    public UndoOperation Operation { get; }

    public Document GetDocument() => document;

    public IList<string> GetTransactionNames() => [.. names];

    public ICollection<ElementId> GetAddedElementIds() => Ids(edit => edit.Before is null);

    public ICollection<ElementId> GetModifiedElementIds() => Ids(edit => edit is { Before: not null, After: not null });

    public ICollection<ElementId> GetDeletedElementIds() => Ids(edit => edit.After is null);

    private List<ElementId> Ids(Func<Edit, bool> test) =>
        ElementId.Of(edits.Where(test).Select(edit => edit.Item).OrderBy(item => item.Id));
}

public class FailuresProcessingEventArgs : RevitAPISingleEventArgs
{
    private readonly FailuresAccessor accessor;
    private FailureProcessingResult result;

    internal FailuresProcessingEventArgs(FailuresAccessor accessor) => this.accessor = accessor;

    public FailuresAccessor GetFailuresAccessor() => accessor;

    public FailureProcessingResult GetProcessingResult() => result;

    public void SetProcessingResult(FailureProcessingResult result) => this.result = result;
}
