#nullable disable
namespace Autodesk.Revit.DB;

public class Outline(XYZ minimumPoint, XYZ maximumPoint)
{
    public XYZ MinimumPoint { get; } = Refusal.NotNull(minimumPoint);

    public XYZ MaximumPoint { get; } = Refusal.NotNull(maximumPoint);

    public bool IsEmpty => Enumerable.Range(0, 3).Any(axis => MinimumPoint[axis] > MaximumPoint[axis]);

    public bool Intersects(Outline outline, double tolerance) => Enumerable.Range(0, 3).All(axis =>
        MinimumPoint[axis] <= outline.MaximumPoint[axis] + tolerance && outline.MinimumPoint[axis] <= MaximumPoint[axis] + tolerance);
}

public class BoundingBoxIntersectsFilter(Outline outline, double tolerance, bool inverted)
    : ElementQuickFilter(kind => kind.IsType ? false : null, Meeting(outline, tolerance), inverted)
{
    public BoundingBoxIntersectsFilter(Outline outline) : this(outline, 0, false) { }

    public BoundingBoxIntersectsFilter(Outline outline, double tolerance) : this(outline, tolerance, false) { }

    public BoundingBoxIntersectsFilter(Outline outline, bool inverted) : this(outline, 0, inverted) { }

    private static Func<Item, bool> Meeting(Outline outline, double tolerance) => Refusal.NotNull(outline).IsEmpty
        ? throw Refusal.Argument("The outline is empty.", nameof(outline))
        : item => Shapes.BoxOf(item) is { } box && outline.Intersects(new Outline(box.Min, box.Max), tolerance);
}
