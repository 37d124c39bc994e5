using Autodesk.Revit.UI;

namespace Lintel.Addin.Entry;

/// <summary>The far side of the <see cref="Door"/>. Revit calls each method in an API context, and no exception goes back to it.</summary>
internal static class Inside
{
    private static Session? session;

    public static Result Start(UIControlledApplication application) => Reporting(() => session = new Session(application));

    public static Result Stop() => Reporting(() => session?.Dispose());

    public static Result TogglePane(UIApplication revit) => Reporting(() => Started(revit).TogglePane());

    public static Result RunSelfTest(UIApplication revit) => Reporting(() => Started(revit).RunSelfTest());

    public static Result ToggleMcp(UIApplication revit) => Reporting(() => Started(revit).ToggleMcp());

    public static Result Click(UIApplication revit, int slot) => Reporting(() => Started(revit).Click(slot));

    private static Commands Started(UIApplication revit) =>
        session?.Begin(revit) ?? throw new InvalidOperationException("Lintel did not start with Revit. Restart Revit.");

    private static Result Reporting(Action work)
    {
        try
        {
            work();
        }
        catch (Exception error)
        {
            Installation.Log.Write(error.ToString());
            Reports.Show("Lintel", $"{error.GetBaseException().Message}\n\n{Installation.Log.File}");
        }

        // For any other result, Revit takes back what a command had already applied, or shows a second dialog.
        return Result.Succeeded;
    }
}
