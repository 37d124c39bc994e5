using Autodesk.Revit.DB;
using Lintel.Host.Rpc;

namespace Lintel.Host.Builds;

/// <summary>
/// Finds the version of a build that a model has, by looking at the model. So nothing need follow Undo, Redo, Save As or closing
/// without saving.
/// </summary>
internal static class Standing
{
    /// <param name="document">The model.</param>
    /// <param name="versions">Newest first.</param>
    public static Build? Of(Document document, IReadOnlyList<Build> versions)
    {
        return versions.FirstOrDefault(Stands);

        bool Stands(Build version)
        {
            var (present, absent, edits) = version.Signs;
            if (!present.Any(Exists) || absent.Any(Exists)) return false;
            if (edits.Length == 0) return true;
            var lead = edits.Sum(edit =>
                Stamps.Of(document, edit.Element) is var now && now == edit.After ? 1 : now == edit.Before ? -1 : 0);
            // With no lead, they were edited by hand since, or an earlier version has been undone too.
            return lead > 0 || (lead == 0 && versions.SkipWhile(each => each != version).Skip(1)
                .Where(each => each.Version == version.Parent).All(Stands));
        }

        bool Exists(string element) => document.GetElement(element) is not null;
    }

    public static Build Required(Document document, IReadOnlyList<Build> versions) => Of(document, versions)
        ?? throw new ProblemException(
            Codes.UnknownBuild,
            versions.Count == 0 ? "Lintel no longer remembers how this was built." : "Nothing of what this built is in the open model.",
            "Open the model that it was built in, or build it again.");
}
