using Autodesk.Revit.UI;
using Lintel.Host.Pane;

namespace Lintel.Addin;

/// <summary>What Lintel says in Revit's own dialogs.</summary>
internal static class Reports
{
    /// <param name="offer">The text of a second button.</param>
    /// <returns>True if the user took the offer.</returns>
    public static bool Show(string heading, string text, string? offer = null)
    {
        using var dialog = new TaskDialog("Lintel")
        {
            TitleAutoPrefix = false,
            MainInstruction = RevitText.Plain(heading),
            MainContent = RevitText.Plain(text),
            CommonButtons = TaskDialogCommonButtons.Close,
        };
        if (offer is not null) dialog.AddCommandLink(TaskDialogCommandLinkId.CommandLink1, offer);
        return dialog.Show() == TaskDialogResult.CommandLink1;
    }
}
