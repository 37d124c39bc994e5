using Autodesk.Revit.DB;
using Lintel.Host.Rpc;

namespace Lintel.Host.Model;

internal sealed record DocumentInfo(
    string Token, string Title, int Revision, string LengthUnit, bool IsFamily, bool IsReadOnly, bool IsWorkshared);

/// <summary>One opening of one file. Used only on Revit's thread.</summary>
internal sealed class OpenDocument(Document document)
{
    private readonly Dictionary<string, object> remembered = [];
    private int? appliedRevision;

    public Document Document => document;

    public string Token { get; } = Hashes.NewName();

    public int Revision { get; private set; }

    /// <summary>True while a run's group is open. Its commits are not lasting changes.</summary>
    public bool IsOnTrial { get; set; }

    public DocumentInfo Info => new(
        Token, document.Title, Revision, LengthUnits.Of(document), document.IsFamilyDocument, document.IsReadOnly, document.IsWorkshared);

    public void NoteChanged()
    {
        Revision++;
        remembered.Clear();
    }

    public void NoteApplied()
    {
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
