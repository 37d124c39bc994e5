using Autodesk.Revit.DB;
using Autodesk.Revit.DB.Events;
using Lintel.Host.Journaling;
using Lintel.Host.Rpc;

namespace Lintel.Host.Model;

/// <summary>Gives each open document a token and counts its changes. Used only on Revit's thread.</summary>
internal sealed class OpenDocuments(IRevitWindow window, Func<Document, string?> sourceOf)
{
    private readonly List<OpenDocument> known = [];

    public event Action<ModelIdentity, ModelIdentity>? SavedAs;

    /// <summary>Revit's Undo (true) or Redo (false) has passed over a change of Lintel's.</summary>
    public event Action<UndoStep, bool>? Turned;

    public OpenDocument? Active
    {
        get
        {
            known.RemoveAll(open => !open.Document.IsValidObject);
            if (window.ActiveDocument is not { } document) return null;
            if (known.Find(open => open.Document.Equals(document)) is { } found) return found;
            var opened = new OpenDocument(document) { Source = sourceOf(document) };
            opened.SavedAs += (before, now) => SavedAs?.Invoke(before, now);
            known.Add(opened);
            return opened;
        }
    }

    /// <summary>The active document, which must be the one that the request names.</summary>
    public OpenDocument Named(string token) => Active switch
    {
        null => throw NoDocument(),
        var open when open.Token == token => open,
        var other => throw new ProblemException(
            Codes.WrongDocument,
            $"The request was for another model; \"{other.Document.Title}\" is the one open now.",
            "Ask again for this model."),
    };

    public static ProblemException NoDocument() => new(Codes.NoDocument, "No model is open.", "Open a model.");

    /// <returns>True if it was a lasting change to a document that has a token.</returns>
    public bool Note(DocumentChangedEventArgs change)
    {
        var changed = known.Find(open => open.Document.IsValidObject && open.Document.Equals(change.GetDocument()));
        if (changed is not { IsOnTrial: false } || change.Operation == UndoOperation.TransactionRolledBack) return false;
        changed.NoteChanged();
        var isUndo = change.Operation == UndoOperation.TransactionUndone;
        if (change.Operation == UndoOperation.TransactionCommitted) changed.UndoList.NoteOthers(change.GetTransactionNames());
        else if (isUndo || change.Operation == UndoOperation.TransactionRedone)
            foreach (var step in changed.UndoList.Move(change.GetTransactionNames(), isUndo)) Turned?.Invoke(step, isUndo);
        return true;
    }
}
