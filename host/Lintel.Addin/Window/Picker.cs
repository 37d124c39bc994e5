using Autodesk.Revit.DB;
using Autodesk.Revit.UI;
using Autodesk.Revit.UI.Selection;
using Lintel.Host;
using Lintel.Host.Arguments;
using Lintel.Host.Rpc;
using Lintel.Scripting;

namespace Lintel.Addin.Window;

/// <summary>One pick in the drawing view. It holds Revit's thread, inside the external event and outside any transaction.</summary>
internal sealed class Picker(UIDocument active, IntPtr mainWindow, Appearance revit)
{
    /// <summary>Null for Esc, for a switch of view, or when cancelled.</summary>
    public Picked? Pick(PickKind kind, CancellationToken cancellation)
    {
        var selected = active.Selection.GetElementIds();
        try
        {
            EnterView(kind);
            using var onCancel = cancellation.Register(() => Win32.PressEscape(mainWindow));
            return kind == PickKind.Point ? Point() : Elements();
        }
        catch (Autodesk.Revit.Exceptions.OperationCanceledException)
        {
            return null;
        }
        catch (Autodesk.Revit.Exceptions.InvalidOperationException error)
        {
            throw Refusal(
                revit.Say($"Revit cannot pick in this view: {error.Message}", $"Revit 无法在此视图中拾取：{error.Message}"),
                revit.Say("Open a floor plan that has a work plane, and click in it once.", "请打开一个有工作平面的楼层平面，并在其中单击一次。"));
        }
        finally
        {
            // A pick clears the selection.
            if (selected.Count > 0 && active.Document.IsValidObject) active.Selection.SetElementIds(selected);
        }
    }

    private static ProblemException Refusal(string cause, string next) => new(Codes.Refused, cause, next);

    private void EnterView(PickKind kind)
    {
        // A point on a sheet or in a section has coordinates too, but they are no place on the plan.
        var view = active.ActiveGraphicalView;
        if (view is null or ViewSchedule || (kind == PickKind.Point && view is not ViewPlan))
        {
            throw Refusal(
                revit.Say("That cannot be picked in the active view.", "无法在当前视图中拾取。"),
                revit.Say("Open a floor plan, then pick again.", "请打开一个楼层平面，然后重新拾取。"));
        }

        // The Project Browser counts as the active view while it has the focus.
        if (active.ActiveView?.Id != view.Id) active.ActiveView = view;
        Win32.Focus(mainWindow);
    }

    private Picked Point()
    {
        var point = active.Selection.PickPoint(revit.Say("Lintel: pick a point, or press Esc.", "Lintel：请拾取一点，或按 Esc 取消。"));
        return new Picked([WireValues.ToPlanPoint(point)], []);
    }

    private Picked? Elements()
    {
        var prompt = revit.Say("Lintel: pick elements, then click Finish.", "Lintel：请拾取图元，然后单击“完成”。");
        var picked = active.Selection.PickObjects(ObjectType.Element, prompt);
        return picked.Count == 0 ? null : new Picked([], [.. picked.Select(each => each.ElementId.ToText()).Distinct()]);
    }
}
