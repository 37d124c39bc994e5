using Autodesk.Revit.UI;
using Autodesk.Revit.UI.Events;
using Lintel.Host.Changes;

namespace Lintel.Addin.Window;

/// <summary>Answers the dialogs that Lintel's own work raises. Every other one is the user's.</summary>
internal sealed class DialogAnswers
{
    // Revit accepts only a button that the dialog has, so a dialog with nothing but OK gets that.
    private static readonly TaskDialogResult[] Refusals =
        [TaskDialogResult.Cancel, TaskDialogResult.No, TaskDialogResult.Close, TaskDialogResult.Ok];

    private static readonly TaskDialogResult[] Consents = [TaskDialogResult.Ok, TaskDialogResult.Close, TaskDialogResult.Cancel];

    private bool isZooming;

    /// <summary>Revit asks whether it may search closed views for the elements, and the user has asked to see them.</summary>
    public void WhileZooming(Action zoom)
    {
        isZooming = true;
        try
        {
            zoom();
        }
        finally
        {
            isZooming = false;
        }
    }

    public void Answer(DialogBoxShowingEventArgs dialog)
    {
        var text = (dialog as TaskDialogShowingEventArgs)?.Message ?? (dialog as MessageBoxShowingEventArgs)?.Message ?? dialog.DialogId;
        var answers = Dialogs.Intercept(text) ? Refusals : isZooming ? Consents : null;
        if (answers is null) return;
        var given = answers.FirstOrDefault(answer => dialog.OverrideResult((int)answer));
        Installation.Log.Write($"The dialog {dialog.DialogId} was answered with {given}: {text}");
    }
}
