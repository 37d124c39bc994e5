using Autodesk.Revit.DB;
using Lintel.Scripting;

namespace Lintel.ToolLibrary;

/// <summary>What the tools that draw in views share.</summary>
public static class Annotating
{
    /// <summary>Those of the views that fit. It says how many do not, and refuses if none does.</summary>
    /// <param name="next">What to do if none does.</param>
    public static List<View> Views(IReadOnlyList<Element> given, Func<View, bool> fits, ScriptContext context, string next)
    {
        var views = given.OfType<View>()
            .Where(view => view is { IsTemplate: false } and not ViewSheet { IsPlaceholder: true } && fits(view))
            .ToList();
        if (views.Count == 0)
        {
            throw new ToolException(
                given.Count == 1 ? $"This cannot be done in \"{given[0].Name}\"." : "This cannot be done in any of these views.", next);
        }

        if (views.Count < given.Count) context.Note($"Views left out, as this cannot be done in them: {given.Count - views.Count}.");
        return views;
    }

    public static bool IsPlanOrSection(View view) => view is ViewPlan or ViewSection;

    /// <summary>Millimetres on paper, as feet in the view.</summary>
    public static double OnPaper(View view, double mm) => mm / 304.8 * (view is ViewSheet ? 1 : view.Scale);

    /// <summary>What is drawn in a view, hidden or not. A dependent view shares it with its primary view.</summary>
    public static FilteredElementCollector DrawnIn(View view) => new FilteredElementCollector(view.Document)
        .OwnedByView(view.GetPrimaryViewId() == ElementId.InvalidElementId ? view.Id : view.GetPrimaryViewId());

    public static List<Element> ShownIn(View view, IEnumerable<Element> elements) => [.. elements.Where(ViewGraphics.Shows(view))];

    public static ToolException NoneShown(IReadOnlyList<View> views) => new(
        views.Count == 1 ? $"None of these elements shows in \"{views[0].Title}\"." : "None of these elements shows in any of these views.",
        "Name the views that show them, such as all plans.");

    /// <summary>A point as it is seen: X to the right and Y up.</summary>
    public static XYZ Seen(View view, XYZ point) =>
        new((point - view.Origin).DotProduct(view.RightDirection), (point - view.Origin).DotProduct(view.UpDirection), 0);

    public static XYZ InModel(View view, double right, double up) => view.Origin + view.RightDirection * right + view.UpDirection * up;

    /// <summary>Null for an element with no shape in the view.</summary>
    public static SeenBox? BoxOf(View view, Element element)
    {
        if (element.get_BoundingBox(view) is not { } box) return null;
        var corners = new[] { box.Min, box.Max, new(box.Min.X, box.Max.Y, box.Min.Z), new(box.Max.X, box.Min.Y, box.Max.Z) };
        return SeenBox.Around([.. corners.Select(corner => Seen(view, corner))]);
    }
}

/// <summary>A rectangle in a view, in feet along its own axes.</summary>
public readonly record struct SeenBox(double Left, double Bottom, double Right, double Top)
{
    public static SeenBox Around(IReadOnlyList<XYZ> points) =>
        new(points.Min(one => one.X), points.Min(one => one.Y), points.Max(one => one.X), points.Max(one => one.Y));

    public SeenBox Grown(double by) => new(Left - by, Bottom - by, Right + by, Top + by);

    public SeenBox Moved(double right, double up) => new(Left + right, Bottom + up, Right + right, Top + up);

    public SeenBox With(SeenBox other) =>
        new(Math.Min(Left, other.Left), Math.Min(Bottom, other.Bottom), Math.Max(Right, other.Right), Math.Max(Top, other.Top));

    public bool Overlaps(SeenBox other) => Left < other.Right && other.Left < Right && Bottom < other.Top && other.Bottom < Top;

    public bool Holds(SeenBox other) => With(other) == this;
}
