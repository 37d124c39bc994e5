using Autodesk.Revit.DB;
using Lintel.Scripting;

namespace Lintel.ToolLibrary;

/// <summary>Colours and overrides.</summary>
public static class ViewGraphics
{
    /// <summary>The most distinct first, each with a name that a legend can give.</summary>
    public static IReadOnlyList<(string Name, int Rgb)> Palette { get; } =
    [
        ("Blue", 0x1F77B4), ("Orange", 0xFF7F0E), ("Green", 0x2CA02C), ("Red", 0xD62728), ("Purple", 0x9467BD), ("Yellow", 0xF2D024),
        ("Cyan", 0x17BECF), ("Pink", 0xE377C2), ("Brown", 0x8C564B), ("Olive", 0x8A8B1A), ("Navy", 0x14306B), ("Light green", 0x98DF8A),
        ("Light blue", 0xAEC7E8), ("Peach", 0xFFBB78), ("Black", 0x000000), ("Grey", 0x999999),
    ];

    public static ElementId SolidFill(Document document) =>
        ProjectViews.All<FillPatternElement>(document).FirstOrDefault(pattern => pattern.GetFillPattern().IsSolidFill)?.Id
        ?? throw new ToolException("The project has no solid fill pattern.", "Transfer the fill patterns from another project.");

    /// <summary>Fills surfaces and cuts. Lines take the colour too, since a door in plan is nothing else.</summary>
    public static OverrideGraphicSettings Colored(this OverrideGraphicSettings settings, string color, ElementId fill)
    {
        var rgb = Entry(color).Rgb;
        var paint = new Color((byte)(rgb >> 16), (byte)(rgb >> 8), (byte)rgb);
        return settings.SetProjectionLineColor(paint).SetCutLineColor(paint)
            .SetSurfaceForegroundPatternId(fill).SetSurfaceForegroundPatternColor(paint)
            .SetCutForegroundPatternId(fill).SetCutForegroundPatternColor(paint);
    }

    /// <summary>What its colour, halftone and transparency are; empty if none is overridden.</summary>
    public static string Describe(OverrideGraphicSettings settings)
    {
        var color = new[] { settings.SurfaceForegroundPatternColor, settings.ProjectionLineColor }.FirstOrDefault(one => one.IsValid);
        var rgb = color is null ? (int?)null : (color.Red << 16) | (color.Green << 8) | color.Blue;
        string?[] parts =
        [
            rgb is null ? null : Palette.FirstOrDefault(entry => entry.Rgb == rgb).Name ?? $"#{rgb:X6}",
            settings.Halftone ? "Halftone" : null,
            settings.Transparency > 0 ? $"{settings.Transparency} % transparent" : null,
        ];
        return string.Join(" + ", parts.OfType<string>());
    }

    /// <summary>A tool's views that have Visibility/Graphics. It refuses none at all.</summary>
    public static List<View> Graphical(IEnumerable<Element> views, Skipped skipped) =>
        skipped.Unless(ProjectViews.Given<View>(views), HasNoGraphics, "It has no graphics to change") is { Count: > 0 } graphical
            ? graphical
            : throw new ToolException("None of the views has graphics to change.", "Open or name a plan, section or 3D view.");

    /// <summary>Revit's own list may hold what the crop cuts off, so that is tested for each element that is asked about.</summary>
    public static Func<Element, bool> Shows(View view)
    {
        var listed = ListedIn(view);
        var crop = view is ViewPlan or ViewSection or View3D { IsPerspective: false } && view.CropBoxActive ? view.CropBox : null;
        return element => listed.Contains(element.Id)
            && (crop is null || element is Grid || element.ViewSpecific || ViewBoxes.PointsOf(element).ToList() is not { Count: > 0 } points
                || ViewBoxes.Meet(ViewBoxes.Around(points, crop.Transform, 0), crop, 2));
    }

    /// <summary>All that the view shows, and perhaps some of what lies outside its crop.</summary>
    public static HashSet<ElementId> ListedIn(View view) =>
        [.. new FilteredElementCollector(view.Document, view.Id).WhereElementIsNotElementType().ToElementIds()];

    /// <summary>Those that the view shows; a note counts the others. A group stands for its members, as Revit hides only those.</summary>
    public static List<Element> Shown(IReadOnlyList<Element> elements, View view, ScriptContext context)
    {
        var seen = new HashSet<ElementId>();
        var members = elements.SelectMany(MembersOf).Where(element => seen.Add(element.Id)).ToList();
        var shown = members.Where(Shows(view)).ToList();
        if (shown.Count < members.Count)
        {
            context.Note($"{members.Count - shown.Count} left out, as {ProjectViews.Label(view)} does not show them.");
        }
        return shown;
    }

    /// <summary>Such as "Doors, Walls".</summary>
    public static string CategoriesOf(IEnumerable<Element> elements) =>
        string.Join(", ",
            elements.Select(element => element.Category?.Name).OfType<string>().Distinct().OrderBy(name => name, StringComparer.Ordinal));

    public static bool IsControlled(View view, Category category) => ProjectViews.IsControlled(
        view, category.CategoryType == CategoryType.Annotation
            ? BuiltInParameter.VIS_GRAPHICS_ANNOTATION
            : BuiltInParameter.VIS_GRAPHICS_MODEL);

    private static IEnumerable<Element> MembersOf(Element element) => element is Group group
        ? group.GetMemberIds().Select(group.Document.GetElement).OfType<Element>().SelectMany(MembersOf)
        : [element];

    private static bool HasNoGraphics(View view) => !ProjectViews.IsDrawing(view) || !view.AreGraphicsOverridesAllowed();

    private static (string Name, int Rgb) Entry(string color) =>
        Palette.First(entry => entry.Name.Equals(color, StringComparison.OrdinalIgnoreCase));
}
