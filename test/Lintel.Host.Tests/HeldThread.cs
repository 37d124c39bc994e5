namespace Lintel.Host.Tests;

/// <summary>Revit behind a dialog: nothing runs until the test lets it.</summary>
internal sealed class HeldThread : IRevitThread
{
    private Action? posted;

    public void Post(Action runWaiting) => posted = runWaiting;

    public void Release() => posted?.Invoke();
}
