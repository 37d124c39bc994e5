using Autodesk.Revit.DB;
using Lintel.Scripting;

namespace Lintel.Compiling;

internal static class ScriptReferences
{
    /// <summary>
    /// The running framework, Revit's API and the script library. Never all that is loaded: other add-ins bring duplicates.
    /// </summary>
    public static IReadOnlyList<string> ForRunningProcess()
    {
        var revit = typeof(Document).Assembly.Location;
        var revitUi = Path.Combine(Path.GetDirectoryName(revit)!, "RevitAPIUI.dll");
        var framework = Path.GetDirectoryName(typeof(object).Assembly.Location)!;
        var files = FrameworkFiles(framework).Concat(["mscorlib.dll", "netstandard.dll"]).Select(name => Path.Combine(framework, name));
        return [.. files.Concat([revit, revitUi, typeof(ScriptContext).Assembly.Location]).Where(File.Exists)];
    }

#if NET
    private static IEnumerable<string> FrameworkFiles(string folder) => Directory.GetFiles(folder, "System*.dll")
        .Where(path => !path.EndsWith(".Native.dll", StringComparison.Ordinal))
        .Order(StringComparer.Ordinal);
#else
    private static IEnumerable<string> FrameworkFiles(string _) =>
        ["System.dll", "System.Core.dll", "System.Drawing.dll", "System.Numerics.dll", "System.Xml.dll", "System.Xml.Linq.dll"];
#endif
}
