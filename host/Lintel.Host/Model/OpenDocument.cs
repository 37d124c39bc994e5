using Autodesk.Revit.DB;
using Lintel.Host.Journaling;
using Lintel.Host.Rpc;

namespace Lintel.Host.Model;

internal sealed record DocumentInfo(
    string Token, string Title, int Revision, string LengthUnit, bool IsFamily, bool IsReadOnly, bool IsWorkshared, string Model);

/// <summary>One opening of one file. Used only on Revit's thread.</summary>
internal sealed class OpenDocument(Document document)
{
    private readonly Dictionary<string, object> remembered = [];
    private int? appliedRevision;
    private ModelIdentity? identity;

    /// <summary>With what it was and what it has become.</summary>
    public event Action<ModelIdentity, ModelIdentity>? SavedAs;

    public Document Document => document;

    public string Token { get; } = Hashes.NewName();

    /// <summary>What it was made from, for a model that has no file of Revit's.</summary>
    public string? Source { get; init; }

    public UndoList UndoList { get; } = new();

    /// <summary>By Lintel's last change.</summary>
    public IEnumerable<ElementId> LastAdded { get; private set; } = [];

    public int Revision { get; private set; }

    /// <summary>True while a run's group is open. Its commits are not lasting changes.</summary>
    public bool IsOnTrial { get; set; }

    public DocumentInfo Info => new(
        Token, document.Title, Revision, LengthUnits.Of(document), document.IsFamilyDocument, document.IsReadOnly, document.IsWorkshared,
        Identify().Id);

    /// <summary>Notices a Save As by its result, so none is missed, whatever did it.</summary>
    public ModelIdentity Identify()
    {
        var (before, now) = (identity, ModelIdentity.Of(document, Token, Source));
        identity = now;
        if (before is not null && before.Id != now.Id) SavedAs?.Invoke(before, now);
        return now;
    }

    public void NoteChanged()
    {
        Revision++;
        remembered.Clear();
    }

    public void NoteApplied(IEnumerable<ElementId> added)
    {
        LastAdded = added;
        NoteChanged();
        appliedRevision = Revision;
    }

    /// <summary>True if Lintel's change left the model at this revision, and nothing has happened since.</summary>
    public bool CanUndo(int revision) => revision == Revision && revision == appliedRevision;

    /// <summary>Reads something once a revision, so that paging through it does not walk the model again for each page.</summary>
    public T Remember<T>(string name, Func<Document, T> read)
        where T : class =>
        (T)(remembered.TryGetValue(name, out var known) ? known : remembered[name] = read(document));
}
