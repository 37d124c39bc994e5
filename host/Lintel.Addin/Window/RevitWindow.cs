using Autodesk.Revit.DB;
using Autodesk.Revit.UI;
using Lintel.Host;
using Lintel.Host.Model;
using Lintel.Host.Rpc;

namespace Lintel.Addin.Window;

internal sealed class RevitWindow(UIApplication revit, DialogAnswers dialogs) : IRevitWindow
{
    public Document? ActiveDocument => revit.ActiveUIDocument?.Document;

    public Appearance Appearance => RevitAppearance.Of(revit.Application.Language);

    public ICollection<ElementId> Selection
    {
        get => revit.ActiveUIDocument?.Selection.GetElementIds() ?? [];
        set => Active.Selection.SetElementIds(value);
    }

    private UIDocument Active => revit.ActiveUIDocument ?? throw OpenDocuments.NoDocument();

    public void Open(View view)
    {
        try
        {
            Active.ActiveView = view;
        }
        catch (Autodesk.Revit.Exceptions.ApplicationException error)
        {
            throw new ProblemException(Codes.Busy, $"Revit would not open the view: {error.Message}", "Open it from the Project Browser.");
        }
    }

    public void Show(ICollection<ElementId> elements)
    {
        // A type is in no view, and Revit would open one view after another to look for it.
        var active = Active;
        var placed = elements.Where(id => active.Document.GetElement(id) is not (null or ElementType)).ToList();
        if (placed.Count > 0) dialogs.WhileZooming(() => active.ShowElements(placed));
    }

    public Task<Picked?> Pick(PickKind kind, CancellationToken cancellation) =>
        Task.FromResult(new Picker(Active, revit.MainWindowHandle, Appearance).Pick(kind, cancellation));

    /// <summary>The API has no undo of its own. Revit runs the command once the external event has ended.</summary>
    public void Undo()
    {
        try
        {
            // By name, since a build against another year's references would otherwise post whatever has that number here.
            var undo = Enum.TryParse(nameof(PostableCommand.Undo), out PostableCommand command)
                ? RevitCommandId.LookupPostableCommandId(command)
                : null;
            revit.PostCommand(undo);
            Win32.Wake(revit.MainWindowHandle);
        }
        catch (Autodesk.Revit.Exceptions.ApplicationException error)
        {
            throw new ProblemException(Codes.Busy, $"Revit would not undo just now: {error.Message}", "Use Revit's own Undo.");
        }
    }

    public PlanOutline? OutlineOf(Element element) => Outlines.Of(element);

    public MadeSolid SolidOf(DirectShape part) => Meshes.Of(part);
}
