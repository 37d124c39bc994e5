using Autodesk.Revit.ApplicationServices;
using Autodesk.Revit.DB;

namespace Lintel.Scripting;

/// <summary>What code that was written for rvt-mcp gets for its <c>UIApplication</c>. Stored tools rely on these members.</summary>
public sealed class ImportedApplication(Document document, ScriptContext context)
{
    public ImportedWindow ActiveUIDocument => new(document, context);

    public Application Application => document.Application;
}
