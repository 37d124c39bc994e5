using Autodesk.Revit.DB;
using Lintel.Host.Rpc;

namespace Lintel.Host.Model;

/// <summary>Which model a document is, from one opening to the next. It goes by where it lives, so nothing is written into it.</summary>
/// <param name="Id">The same for a central model and its local copies.</param>
/// <param name="Title">As Revit shows it.</param>
/// <param name="Place">For the user to tell two models of one title apart. Null for one that was never saved.</param>
internal sealed record ModelIdentity(string Id, string Title, string? Place)
{
    /// <param name="document">The model.</param>
    /// <param name="opening">Names a model that has no file.</param>
    /// <param name="source">What such a model was made from, if that can be opened again.</param>
    public static ModelIdentity Of(Document document, string opening, string? source)
    {
        var path = document.PathName;
        if (document.IsModelInCloud && Asking(document.GetCloudModelPath) is { } cloud)
            return Named($"cloud:{cloud.GetProjectGUID()}/{cloud.GetModelGUID()}", path);

        // A detached model still knows the central that it came from, and may have a bare name for a path.
        if (document.IsWorkshared && !document.IsDetached && Asking(document.GetWorksharingCentralModelPath) is { } central)
            path = ModelPathUtils.ConvertModelPathToUserVisiblePath(central);
        if (path.IndexOfAny(['\\', '/']) >= 0) return Named($"file:{path.Replace('\\', '/').ToUpperInvariant()}", path);
        return source is null ? Named($"unsaved:{opening}", null) : Named($"source:{source}", "");

        ModelIdentity Named(string name, string? place) => new(Hashes.Of(name).Substring(0, 16), document.Title, place);
    }

    private static ModelPath? Asking(Func<ModelPath?> path)
    {
        try
        {
            return path() is { Empty: false } found ? found : null;
        }
        catch (Autodesk.Revit.Exceptions.ApplicationException)
        {
            // Worksharing has been enabled, but the model has not been saved as a central one yet.
            return null;
        }
    }
}
