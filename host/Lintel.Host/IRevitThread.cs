namespace Lintel.Host;

/// <summary>The only thread on which Revit's API may be called: an external event in the add-in, a plain thread in Studio.</summary>
internal interface IRevitThread
{
    /// <summary>
    /// Called on any thread. Runs <paramref name="runWaiting"/> when Revit is next free. It never throws,
    /// and one run serves any number of posts, as one external event serves many raises.
    /// </summary>
    void Post(Action runWaiting);
}
