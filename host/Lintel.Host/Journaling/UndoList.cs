namespace Lintel.Host.Journaling;

/// <summary>One step of Revit's undo list.</summary>
internal sealed class UndoStep(string name, bool isLintels)
{
    public string Name => name;

    public bool IsLintels => isLintels;

    /// <summary>The apply's line, which is made off Revit's thread a moment later.</summary>
    public TaskCompletionSource<Line> Fact { get; } = new();

    /// <summary>As far as the journal has been told.</summary>
    public bool IsUndone { get; set; }
}

/// <summary>Follows Lintel's steps through a document's Undo and Redo, which Revit reports by name. Used only on Revit's thread.</summary>
internal sealed class UndoList
{
    private const int MostSteps = 1000;

    private readonly List<UndoStep> done = [];
    private readonly List<UndoStep> undone = [];

    public UndoStep? Last => done.LastOrDefault();

    public UndoStep Add(string name) => Push(new UndoStep(name, isLintels: true));

    /// <summary>Someone else's step matters only if it could be taken for one of Lintel's.</summary>
    public void NoteOthers(IEnumerable<string> names)
    {
        undone.Clear();
        foreach (var name in names.Where(name => done.Exists(step => step.Name == name))) Push(new UndoStep(name, isLintels: false));
    }

    /// <returns>Those of Lintel's that were taken back or made again.</returns>
    public List<UndoStep> Move(IEnumerable<string> names, bool isUndo)
    {
        var (from, to) = isUndo ? (done, undone) : (undone, done);
        var moved = new List<UndoStep>();
        foreach (var name in names)
        {
            if (from.FindLast(each => each.Name == name) is not { } step) continue;
            from.Remove(step);
            to.Add(step);
            if (step.IsLintels) moved.Add(step);
        }

        return moved;
    }

    private UndoStep Push(UndoStep step)
    {
        undone.Clear();
        done.Add(step);
        if (done.Count > MostSteps) done.RemoveAt(0);
        return step;
    }
}
