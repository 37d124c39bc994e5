using Autodesk.Revit.UI;
using Lintel.Addin.Entry;

namespace Lintel.Addin;

/// <summary>What the manifest names.</summary>
public sealed class LintelApplication : IExternalApplication
{
    public Result OnStartup(UIControlledApplication application) => Door.Call(nameof(Inside.Start), application);

    public Result OnShutdown(UIControlledApplication application) => Door.Call(nameof(Inside.Stop));
}
