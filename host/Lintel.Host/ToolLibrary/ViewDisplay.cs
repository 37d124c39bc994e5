using Autodesk.Revit.DB;
using Lintel.Scripting;

namespace Lintel.ToolLibrary;

/// <summary>A view's scale, template and cut plane.</summary>
public static class ViewDisplay
{
    public static string? ScaleOf(View view) => HasScale(view) ? $"1:{view.Scale}" : null;

    /// <summary>False where it has none, or its template decides it.</summary>
    public static bool SetScale(View view, int scale)
    {
        if (!HasScale(view)) return false;
        if (view.Scale == scale) return true;

        // A template lists the scale under one of three parameters.
        if (ProjectViews.IsControlled(view, BuiltInParameter.VIEW_SCALE)
            || ProjectViews.IsControlled(view, BuiltInParameter.VIEW_SCALE_PULLDOWN_METRIC)
            || ProjectViews.IsControlled(view, BuiltInParameter.VIEW_SCALE_PULLDOWN_IMPERIAL))
        {
            return false;
        }

        view.Scale = scale;
        return true;
    }

    public static void Assign(View view, View template) => view.ViewTemplateId = view.IsValidViewTemplate(template.Id)
        ? template.Id
        : throw new ToolException($"The template {template.Name} does not suit {ProjectViews.Label(view)}.", "Choose another template.");

    /// <summary>The top of the range rises with it, where both are measured from one level.</summary>
    public static void SetCutPlane(ViewPlan plan, double height)
    {
        var range = plan.GetViewRange();
        range.SetOffset(PlanViewPlane.CutPlane, height);
        if (range.GetLevelId(PlanViewPlane.TopClipPlane) == range.GetLevelId(PlanViewPlane.CutPlane))
        {
            range.SetOffset(PlanViewPlane.TopClipPlane, Math.Max(height, range.GetOffset(PlanViewPlane.TopClipPlane)));
        }

        try
        {
            plan.SetViewRange(range);
        }
        catch (Autodesk.Revit.Exceptions.ArgumentException)
        {
            throw new ToolException($"That cut plane is outside the view range of {ProjectViews.Label(plan)}.", "Give another height.");
        }
    }

    internal static bool HasScale(View view) =>
        ProjectViews.IsDrawing(view) && view is not View3D { IsPerspective: true }
            && view.ViewType is not (ViewType.Rendering or ViewType.Walkthrough);
}
