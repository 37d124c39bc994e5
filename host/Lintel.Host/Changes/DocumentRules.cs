using Autodesk.Revit.DB;
using Lintel.Host.Rpc;

namespace Lintel.Host.Changes;

/// <summary>What the kind of document means for a run.</summary>
internal static class DocumentRules
{
    public static void RequireWritable(Document document)
    {
        // The family editor has no walls, rooms or placed types, and its parameters are set through another API.
        if (document.IsFamilyDocument)
            throw new ProblemException(
                Codes.FamilyDocument, $"\"{document.Title}\" is a family, and Lintel changes only projects.", "Switch to a project.");
        if (document.IsReadOnly)
            throw new ProblemException(
                Codes.ReadOnly, $"\"{document.Title}\" is read-only just now.", "Finish what Revit is doing, or open it for editing.");
    }

    /// <summary>Null for a project.</summary>
    public static string? NoteOnReading(Document document) => document.IsFamilyDocument
        ? $"\"{document.Title}\" is a family. This answer is about the family, not about a project that uses it."
        : null;

    /// <summary>Null where the change could be saved.</summary>
    public static string? NoteOnChanging(Document document) => document.IsReadOnlyFile
        ? $"\"{document.Title}\" was opened from a read-only file. To keep this change you will need Save As."
        : null;
}
