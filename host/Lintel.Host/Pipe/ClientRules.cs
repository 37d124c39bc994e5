using Lintel.Host.Rpc;

namespace Lintel.Host.Pipe;

/// <summary>What crosses the pipe. Whatever is not listed is the user's alone, a new method too.</summary>
internal static class ClientRules
{
    private const string ToolFolders = "my_tools/";

    private static readonly HashSet<string> Reading =
    [
        "host.status", "policy.status",
        "model.levels", "model.grids", "model.rooms", "model.named", "model.categories", "model.types", "model.fields",
        "model.identify", "model.plan", "view.picture",
        "run.read", "run.status", "run.cancel", "results.page", "change.page", "tables.hold", "tables.page",
        "tools.list", "tools.get", "tools.versions", "tools.folder", "tools.shelf", "tools.draft", "script.check", "script.literals",
        "api.status", "api.read", "api.examples",
        "documents.list", "documents.read", "skills.list", "skills.check",
        "journal.list", "journal.search", "journal.read", "journal.changes", "journal.model",
        "builds.list", "builds.open", "builds.ofSelection", "usage.list", "ribbon.list", "files.read",
    ];

    /// <summary>A rehearsal is among them because it borrows elements in a workshared model.</summary>
    private static readonly HashSet<string> Writing = ["change.rehearse", "change.apply", "change.undo", "tables.fill", "tools.save"];

    private static readonly HashSet<string> Notifications =
        ["host.changed", "tools.changed", "skills.changed", "ribbon.changed", "policy.changed"];

    public static bool Forwards(string notification) => Notifications.Contains(notification);

    /// <exception cref="ProblemException">A client may not ask this.</exception>
    public static void Check(string method, Input request, bool isReadOnly)
    {
        if (!Reading.Contains(method) && !Writing.Contains(method))
            throw new ProblemException(Codes.NotAllowed, $"An MCP client may not call {method}.", "Ask the user to do it in Lintel.");
        if (isReadOnly && Writing.Contains(method))
            throw new ProblemException(
                Codes.NotAllowed, $"This connection is read-only, so it may not call {method}.", "Ask the user to do it in Lintel.");
        if (method == "api.examples" && request["folders"].Items().Count > 0)
            throw new ProblemException(Codes.InvalidPath, "An MCP client may not name folders of examples.", "Give an empty list.");
        if (method == "files.read" && !request["path"].Text().StartsWith(ToolFolders, StringComparison.Ordinal))
            throw new ProblemException(
                Codes.InvalidPath, "An MCP client may read only the folders of the user's tools.", $"Give a path in {ToolFolders}.");
    }
}
