using Autodesk.Revit.DB;

namespace Lintel.Host.Model;

/// <summary>Closed loops and open lines, in feet.</summary>
internal sealed record PlanOutline(IReadOnlyList<IReadOnlyList<XYZ>> Loops, IReadOnlyList<IReadOnlyList<XYZ>> Lines);
