using Autodesk.Revit.UI;
using Lintel.Host.Pane;
using Lintel.Host.Policy;

namespace Lintel.Addin.Window;

/// <summary>It is shown outside any run, so <see cref="DialogAnswers"/> leaves it to the user.</summary>
internal sealed class RevitConfirmer(UIApplication revit) : IConfirmer
{
    public bool Ask(Question question, CancellationToken cancellation)
    {
        var words = RevitAppearance.Of(revit.Application.Language);
        using var dialog = new TaskDialog("Lintel")
        {
            TitleAutoPrefix = false,
            MainIcon = TaskDialogIcon.TaskDialogIconWarning,
            MainInstruction = RevitText.Plain(question.Heading.In(words.Language)),
            MainContent = RevitText.Plain(string.Join("\n", question.Lines.Select(line => line.In(words.Language)))),
            AllowCancellation = true,
            // Revit refuses a default that is not yet among the buttons.
            CommonButtons = TaskDialogCommonButtons.Yes | TaskDialogCommonButtons.No,
            DefaultButton = TaskDialogResult.No,
        };
        return dialog.Show() == TaskDialogResult.Yes;
    }
}
