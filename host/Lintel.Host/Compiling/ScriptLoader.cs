using System.Reflection;
#if NET
using System.Runtime.Loader;
#endif

namespace Lintel.Compiling;

/// <summary>Loads a script so that it meets this very copy of the script library, wherever Revit put the add-in.</summary>
internal static class ScriptLoader
{
    private static readonly Assembly Library = typeof(ScriptLoader).Assembly;

#if NET
    public static Assembly Load(ScriptImage image) =>
        new ScriptLoadContext().LoadFromStream(new MemoryStream(image.Assembly), new MemoryStream(image.Pdb));

    private sealed class ScriptLoadContext() : AssemblyLoadContext("Lintel script", isCollectible: true)
    {
        protected override Assembly? Load(AssemblyName assemblyName) => GetLoadContext(Library)?.LoadFromAssemblyName(assemblyName);
    }
#else
    // An assembly that is loaded from bytes does not look in the add-in's folder. This answers for one name and no other.
    static ScriptLoader() => AppDomain.CurrentDomain.AssemblyResolve += (_, wanted) => wanted.Name == Library.FullName ? Library : null;

    public static Assembly Load(ScriptImage image) => Assembly.Load(image.Assembly, image.Pdb);
#endif
}
