namespace Lintel.Host.Changes;

/// <summary>The dialogs that Revit wanted to show during one run. Nobody is there to answer them, so each is cancelled.</summary>
internal sealed class Dialogs : IDisposable
{
    [ThreadStatic]
    private static Dialogs? current;

    private readonly Dialogs? outer = current;
    private readonly List<string> cancelled = [];

    /// <summary>Takes this thread's dialogs until it is disposed.</summary>
    public Dialogs() => current = this;

    /// <summary>A sentence for the user about each different one.</summary>
    public IEnumerable<string> Reports => cancelled.Distinct().Select(text => $"Lintel cancelled a dialog of Revit's: \"{text}\"");

    /// <summary>For the add-in's <c>DialogBoxShowing</c> handler, on Revit's thread.</summary>
    /// <param name="text">The dialog's message, or failing that its id.</param>
    /// <returns>True if a run is under way: the caller then cancels the dialog, and the run reports it.</returns>
    public static bool Intercept(string text)
    {
        current?.cancelled.Add(text);
        return current is not null;
    }

    public void Dispose() => current = outer;
}
