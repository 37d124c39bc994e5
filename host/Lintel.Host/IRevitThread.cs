namespace Lintel.Host;

/// <summary>The only thread on which Revit's API may be called: an external event in the add-in, a plain thread in Studio.</summary>
internal interface IRevitThread
{
    /// <summary>
    /// Called on any thread. Runs <paramref name="runWaiting"/> when Revit is next free. It never throws,
    /// and one run serves any number of posts, as one external event serves many raises. While work waits and
    /// Revit does not come, the queue posts again four times a second, so one raise for each post is enough.
    /// </summary>
    void Post(Action runWaiting);
}
