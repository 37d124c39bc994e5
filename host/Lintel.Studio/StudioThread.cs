using System.Collections.Concurrent;
using Lintel.Host;

namespace Lintel.Studio;

/// <summary>Stands for Revit's thread.</summary>
internal sealed class StudioThread : IRevitThread, IDisposable
{
    private readonly BlockingCollection<Action> posted = [];

    public StudioThread() => new Thread(Work) { IsBackground = true, Name = "Revit" }.Start();

    public void Post(Action runWaiting)
    {
        lock (posted)
        {
            if (!posted.IsAddingCompleted) posted.Add(runWaiting);
        }
    }

    public void Dispose()
    {
        lock (posted) posted.CompleteAdding();
    }

    private void Work()
    {
        foreach (var action in posted.GetConsumingEnumerable()) action();
    }
}
