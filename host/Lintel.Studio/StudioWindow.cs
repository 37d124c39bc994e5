using Autodesk.Revit.ApplicationServices;
using Autodesk.Revit.DB;
using Lintel.Host;
using Lintel.Host.Model;
using Lintel.StandIn;

namespace Lintel.Studio;

/// <summary>Revit's window, as far as the host needs one. The page draws it.</summary>
internal sealed class StudioWindow(Application application) : IRevitWindow
{
    private readonly Lock pickLock = new();
    private List<ElementId> selection = [];
    private TaskCompletionSource<Picked?>? pick;

    public event Action? ShowAsked;

    public event Action? ViewOpened;

    /// <summary>A pick has begun, or with null has ended.</summary>
    public event Action<PickKind?>? Picking;

    public Document? ActiveDocument { get; private set; }

    public Appearance? Appearance => null;

    /// <summary>As in Revit, an element that is deleted leaves the selection for good.</summary>
    public ICollection<ElementId> Selection
    {
        get => [.. selection = selection.FindAll(id => ActiveDocument?.GetElement(id) is not null)];
        set => selection = [.. value.Distinct()];
    }

    /// <exception cref="InvalidDataException">The building is faulty. The open one stays.</exception>
    public void Open(string buildingJson)
    {
        var previous = ActiveDocument;
        var opened = StandInRevit.Open(application, buildingJson);
        StandInRevit.SpeakAs(opened);
        Activate(opened);
        if (previous is not null) StandInRevit.Close(previous);
    }

    /// <summary>Stands for the building last opened, which has no path here. Null if it is to count as a new model.</summary>
    public string? Source { get; set; }

    /// <summary>Brings another document to the front, or with null none. The last one stays open behind it.</summary>
    public void Activate(Document? document)
    {
        EndPick(null);
        (ActiveDocument, selection) = (document, []);
    }

    public void Open(View view)
    {
        view.Item.Model.ActiveView = view.Item;
        ViewOpened?.Invoke();
    }

    public void Show(ICollection<ElementId> elements) => ShowAsked?.Invoke();

    /// <summary>
    /// It leaves the thread free, since the page needs other levels' plans while the user picks. A new pick ends the last.
    /// </summary>
    public async Task<Picked?> Pick(PickKind kind, CancellationToken cancellation)
    {
        var mine = new TaskCompletionSource<Picked?>(TaskCreationOptions.RunContinuationsAsynchronously);
        lock (pickLock)
        {
            pick?.SetResult(null);
            pick = mine;
            Picking?.Invoke(kind);
        }

        using var onCancel = cancellation.Register(() =>
        {
            lock (pickLock)
            {
                if (pick == mine) EndPick(null);
            }
        });
        return await mine.Task;
    }

    /// <summary>Safe on any thread. It does nothing if no pick waits.</summary>
    public void EndPick(Picked? picked)
    {
        lock (pickLock)
        {
            if (pick is not { } waiting) return;
            pick = null;
            Picking?.Invoke(null);
            waiting.SetResult(picked);
        }
    }

    public void Undo()
    {
        if (ActiveDocument is { } document && StandInRevit.UndoName(document) is not null) StandInRevit.Undo(document);
    }

    public void Redo()
    {
        if (ActiveDocument is { } document && StandInRevit.RedoName(document) is not null) StandInRevit.Redo(document);
    }

    public PlanOutline? OutlineOf(Element element) =>
        StandInRevit.OutlineOf(element) is { } outline ? new PlanOutline(outline.Loops, outline.Lines) : null;

    public MadeSolid SolidOf(DirectShape part) => new(
        StandInRevit.ConstructionOf(part)?.Pieces.Select(piece => new SolidPiece(
            piece.Operation,
            MadeSolid.InMillimetres(piece.Base.X, piece.Base.Y, piece.Base.Z),
            piece.Height is { } height ? MadeSolid.InMillimetres(height)[0] : null,
            [.. piece.Loops.Select(loop => loop.Select(Written).ToArray())])).ToList(),
        Mesh: null,
        Volume: null);

    private static double[] Written(Vertex vertex) => [.. MadeSolid.InMillimetres(vertex.X, vertex.Y), Math.Round(vertex.Bulge, 9)];
}
