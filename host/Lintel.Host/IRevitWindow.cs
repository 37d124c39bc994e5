using Autodesk.Revit.DB;
using Lintel.Host.Model;

namespace Lintel.Host;

/// <summary>What Revit's own window does. Studio and the add-in each implement it. Called only on Revit's thread.</summary>
internal interface IRevitWindow
{
    Document? ActiveDocument { get; }

    ICollection<ElementId> Selection { get; set; }

    /// <summary>Zooms to the elements.</summary>
    void Show(ICollection<ElementId> elements);

    /// <summary>Waits for the user, and returns null for Esc or when cancelled.</summary>
    Picked? Pick(PickKind kind, CancellationToken cancellation);

    /// <summary>Takes back the last step of the active document.</summary>
    void Undo();

    /// <summary>How the element looks in plan, or null to have it drawn from its location and bounds.</summary>
    PlanOutline? OutlineOf(Element element);
}

internal enum PickKind
{
    Point,
    Elements,
}

internal sealed record Picked(IReadOnlyList<XYZ> Points, IReadOnlyList<ElementId> Elements);
