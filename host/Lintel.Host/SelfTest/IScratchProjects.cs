using Autodesk.Revit.DB;

namespace Lintel.Host.SelfTest;

/// <summary>Projects that no window shows and that nobody keeps. Called only on Revit's thread.</summary>
internal interface IScratchProjects
{
    /// <summary>A new project in millimetres. In Revit it has no template, so it is the same in every office.</summary>
    Document Create();

    /// <summary>Closes it without saving.</summary>
    void Close(Document project);
}
