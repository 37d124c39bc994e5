using Autodesk.Revit.ApplicationServices;
using Autodesk.Revit.DB;
using Lintel.Host.SelfTest;

namespace Lintel.Addin.SelfTest;

/// <summary>They are never given a window, so none becomes the active document, which the API could not close.</summary>
internal sealed class ScratchProjects(Application revit) : IScratchProjects
{
    public Document Create() => revit.NewProjectDocument(UnitSystem.Metric);

    public void Close(Document project)
    {
        if (project.IsValidObject && !project.Close(saveModified: false))
            Installation.Log.Write("Another add-in kept the self-test's project from closing.");
    }
}
