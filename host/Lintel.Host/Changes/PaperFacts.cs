using Autodesk.Revit.DB;
using Lintel.Scripting;
using Lintel.ToolLibrary;

namespace Lintel.Host.Changes;

/// <summary>
/// What a view or sheet keeps in no parameter, so that a preview shows it. Hidden and overridden elements are not among these:
/// Revit tells them only one by one, and reports a view as modified by many an edit.
/// </summary>
internal static class PaperFacts
{
    public static readonly Field[] OfView =
    [
        Fact("@revisions", "Revisions", view => view is ViewSheet sheet ? Joined(view, sheet.GetAllRevisionIds()) : null),
        Fact("@hiddenCategories", "Hidden categories", view => view.AreGraphicsOverridesAllowed() ? HiddenCategories(view) : null),
        Fact("@filters", "Filters", view => view.AreGraphicsOverridesAllowed() ? Joined(view, view.GetFilters()) : null),
        Fact("@temporary", "Temporary Hide/Isolate", view => !view.IsTemplate && view.IsTemporaryHideIsolateActive() ? "✓" : null),
        Fact("@crop", "Crop region", view => view is { CropBoxActive: true, CropBox: { } box } ? ViewBoxes.Size(box, 2) : null),
        Fact("@sectionBox", "Section box", view =>
            view is View3D { IsTemplate: false, IsSectionBoxActive: true } solid ? ViewBoxes.Size(solid.GetSectionBox(), 3) : null),
        Fact("@cutPlane", "Cut plane", view =>
            view is ViewPlan plan ? Wording.Length(plan.GetViewRange().GetOffset(PlanViewPlane.CutPlane)) : null),
    ];

    /// <summary>Its place is not one in the building, so no plan draws it.</summary>
    public static bool IsOnPaper(Element element) =>
        element is View || (element.ViewSpecific && element.Document.GetElement(element.OwnerViewId) is ViewSheet);

    /// <summary>Null for what goes by its own name. A viewport's is that of its type.</summary>
    public static string? NameOf(Element element) => element switch
    {
        ViewSheet sheet => ProjectViews.Label(sheet),
        Viewport viewport => element.Document.GetElement(viewport.ViewId)?.Name,
        _ => null,
    };

    /// <summary>What a user calls those that have no category.</summary>
    public static string? KindOf(Element element) => element switch
    {
        ParameterFilterElement => "Filters",
        ViewSheetSet => "Print sets",
        _ => null,
    };

    private static FactField Fact(string key, string name, Func<View, string?> read) => new(key, name, element => read((View)element));

    private static string Joined(View view, IEnumerable<ElementId> ids) =>
        string.Join(", ",
            ids.Select(view.Document.GetElement).Select(one => one is Revision revision ? ProjectViews.Label(revision) : one.Name));

    // Revit hides dozens in every view, which would bury the one that changed if they were named.
    private static string? HiddenCategories(View view) =>
        view.Document.Settings.Categories.Cast<Category>().Count(category => view.GetCategoryHidden(category.Id)) is > 0 and var count
            ? $"{count}"
            : null;
}
