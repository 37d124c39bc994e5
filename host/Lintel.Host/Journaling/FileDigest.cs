namespace Lintel.Host.Journaling;

/// <summary>The little that is remembered of a file so that a question about changes need open only those that can answer it.</summary>
internal sealed class FileDigest
{
    public FileDigest(string path, Action<string> log) => File = new JournalFile(path, Add, log);

    public JournalFile File { get; }

    /// <summary>The times of its first and last applies. Null if it has none.</summary>
    public (string First, string Last)? Applies { get; private set; }

    /// <summary>Who applied changes to which model, and when first. The model is null in lines from before it was recorded.</summary>
    public Dictionary<(string? Model, string? Person, string? Client), string> Authors { get; } = [];

    /// <summary>Each undo and redo, in order.</summary>
    public List<(string Id, bool IsUndone)> Turns { get; } = [];

    public List<Line> Saves { get; } = [];

    public List<Line> Renamings { get; } = [];

    private void Add(Filed filed)
    {
        var line = filed.Line;
        if (line.By == Line.OfModel) Saves.Add(line);
        if (line.By != Line.Host) return;
        if (line.Outcome is Outcomes.Undone or Outcomes.Redone) Turns.Add((line.Id, line.Outcome == Outcomes.Undone));
        if (line.Outcome != Outcomes.Applied) return;
        if (line.RenamedLevels is not null) Renamings.Add(line);

        // A clock may be set back.
        var (first, last) = Applies ?? (line.Time, line.Time);
        if (string.CompareOrdinal(line.Time, first) < 0) first = line.Time;
        Applies = (first, string.CompareOrdinal(line.Time, last) > 0 ? line.Time : last);
        var author = (line.Model, line.Person, line.Client);
        if (!Authors.ContainsKey(author)) Authors[author] = line.Time;
    }
}
