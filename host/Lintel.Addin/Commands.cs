using Autodesk.Revit.UI;
using Lintel.Addin.Pane;

namespace Lintel.Addin;

/// <summary>What the ribbon's buttons do.</summary>
internal sealed class Commands(UIApplication revit, DockedPane pane)
{
    public void TogglePane()
    {
        // Revit counts a pane as shown while it lies behind another's tab.
        if (pane.IsVisible) Docked()?.Hide();
        else Docked()?.Show();
    }

    /// <summary>Null, with a word to the user, until Revit has created the pane.</summary>
    private DockablePane? Docked()
    {
        try
        {
            return revit.GetDockablePane(DockedPane.Id);
        }
        catch (Autodesk.Revit.Exceptions.ArgumentException)
        {
            var words = Window.RevitAppearance.Of(revit.Application.Language);
            Reports.Show(
                words.Say("Revit has not created the pane yet.", "Revit 尚未创建此面板。"),
                words.Say("Open a model, then click again.", "请先打开一个模型，然后再次单击。"));
            return null;
        }
    }
}
