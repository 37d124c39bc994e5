using System.Text.RegularExpressions;
using Lintel.Host.Files;
using Lintel.Host.Rpc;

namespace Lintel.Scripting;

public sealed partial class ScriptContext
{
    internal PendingFiles Files { get; init; } = null!;

    internal bool MayWriteFiles { get; init; }

    internal Action<Action> TakenBack { get; init; } = null!;

    internal Func<string, Answer?> FindAnswer { get; init; } = _ => null;

    /// <summary>The model's title without its file's ending.</summary>
    public string ModelName => FileNames.Of(document);

    /// <summary>The earlier answer whose elements a parameter was given; null if they were chosen in another way.</summary>
    public Answer? AnswerBehind(string parameter) => FindAnswer(parameter);

    /// <summary>Asks for a table as <c>xlsx</c> or <c>csv</c>, with the ids of each row's elements. Only a <c>file</c> tool may.</summary>
    /// <returns>The name that the file gets.</returns>
    public string WriteTable(Answer table, string name, string format, string? folder = null) => format is "xlsx" or "csv"
        ? Files.Add(PathFor(name, format, folder), Files.IsApproved ? null : ExportedTable.Of(table, document), null)
        : throw new ArgumentException("A table's format is xlsx or csv.", nameof(format));

    /// <summary>
    /// Asks for a file that Revit makes. A preview only lists it. Apply calls <paramref name="export"/> with an empty folder,
    /// in which it must make one file with that extension, under any name. Only a <c>file</c> tool may.
    /// </summary>
    /// <returns>The name that the file gets.</returns>
    public string WriteFile(string name, string extension, string? folder, Action<string> export) =>
        Files.Add(PathFor(name, extension, folder), null, into => TakenBack(() => export(into)));

    /// <summary>Records the model's values, and stores them once the run has succeeded.</summary>
    public Answer TakeSnapshot(string? name)
    {
        // It would become the one that the user's next comparison starts from.
        if (Files.Caller.IsReadOnly)
            throw new ProblemException(
                Codes.NotAllowed, "This connection is read-only, so it may not keep a snapshot.", "Ask the user to do it in Lintel.");
        var snapshot = ModelSnapshot.Of(document, name);
        Files.Snapshots.Add(snapshot);
        return Answer.Empty()
            .AddNote($"{snapshot.Elements.Count} elements and types are recorded in the snapshot \"{snapshot.Head.Name}\".");
    }

    /// <summary>What has changed since this model's latest snapshot, or the latest one of that name.</summary>
    public Answer CompareSnapshot(string? name)
    {
        var earlier = Files.Snapshots.FindLast(each => each.Head.IsNamed(name)) ?? Files.User.Snapshots.Latest(document, name);
        return SnapshotComparison.Of(earlier, ModelSnapshot.Of(document, null), document);
    }

    private string PathFor(string name, string extension, string? folder)
    {
        if (!MayWriteFiles) throw new ToolException("This tool tried to write a file.", "Declare its effect as file.");
        if (!Regex.IsMatch(extension, @"^[a-z0-9]{1,5}\z")) throw new ArgumentException("An extension is such as pdf.", nameof(extension));
        var stem = Regex.Replace(name, $@"\.{extension}\z", "", RegexOptions.IgnoreCase);
        return Path.Combine(Files.User.FolderFor(document, folder, Files.Caller.IsMcp), $"{FileNames.Safe(stem)}.{extension}");
    }
}
