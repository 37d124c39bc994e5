using Autodesk.Revit.DB;
using Lintel.Host.Model;

namespace Lintel.Host;

/// <summary>What Revit's own window does. Studio and the add-in each implement it. Called only on Revit's thread.</summary>
internal interface IRevitWindow
{
    Document? ActiveDocument { get; }

    /// <summary>Null where the page follows its browser.</summary>
    Appearance? Appearance { get; }

    ICollection<ElementId> Selection { get; set; }

    /// <summary>Makes it the active view. No transaction may be open.</summary>
    void Open(View view);

    /// <summary>Zooms to the elements.</summary>
    void Show(ICollection<ElementId> elements);

    /// <summary>Ends with null for Esc or when cancelled. It may hold the thread until then, as Revit's picks do.</summary>
    Task<Picked?> Pick(PickKind kind, CancellationToken cancellation);

    /// <summary>Takes back the last step of the active document.</summary>
    void Undo();

    /// <summary>How the element looks in plan, or null to have it drawn from its location and bounds.</summary>
    PlanOutline? OutlineOf(Element element);

    /// <summary>The solid that a part really has.</summary>
    MadeSolid SolidOf(DirectShape part);
}

internal enum PickKind
{
    Point,
    Elements,
}

/// <summary>Plain data, as on the wire: points in mm, and ids as text.</summary>
internal sealed record Picked(IReadOnlyList<double[]> Points, IReadOnlyList<string> Elements);
