using System.IO;
using System.Reflection;
#if NET
using System.Runtime.Loader;
#endif
using Autodesk.Revit.UI;

namespace Lintel.Addin.Entry;

/// <summary>
/// The way from the classes that Revit creates to the rest, which must meet our own WebView2 and not Revit's older one.
/// Nothing on this side names a type of Lintel.Host, WebView2 or Newtonsoft.Json, so Revit's load context never loads them.
/// </summary>
internal static class Door
{
    private static readonly string Entry = typeof(Door).Assembly.Location;
    private static readonly string Folder = Path.GetDirectoryName(Entry)!;

    /// <summary>Calls a method of <see cref="Inside"/>.</summary>
    public static Result Call(string method, params object[] arguments) =>
        (Result)Isolated().GetType($"{typeof(Door).Namespace}.{nameof(Inside)}")!.GetMethod(method)!.Invoke(null, arguments)!;

    private static string? OwnFile(AssemblyName name) =>
        Path.Combine(Folder, $"{name.Name}.dll") is var file && File.Exists(file) ? file : null;

#if NET
    private const string ContextName = "Lintel, private";

    /// <summary>
    /// A second copy of this assembly, in a context of its own. Revit 2025 offers none, and finding it by name also serves if
    /// a later Revit loads a button's command in another context than the application.
    /// </summary>
    private static Assembly Isolated() =>
        (AssemblyLoadContext.All.FirstOrDefault(context => context.Name == ContextName) ?? new PrivateContext())
            .LoadFromAssemblyName(typeof(Door).Assembly.GetName());

    private sealed class PrivateContext() : AssemblyLoadContext(ContextName)
    {
        protected override Assembly? Load(AssemblyName assemblyName) =>
            OwnFile(assemblyName) is { } file ? LoadFromAssemblyPath(file) : null;

        protected override IntPtr LoadUnmanagedDll(string unmanagedDllName) =>
            Path.Combine(Folder, "runtimes", "win-x64", "native", Path.GetFileName(unmanagedDllName)) is var file && File.Exists(file)
                ? LoadUnmanagedDllFromPath(file)
                : IntPtr.Zero;
    }
#else
    // Another version beside Revit.exe ends the search for ours. This answers only for the exact versions that we ship.
    static Door() => AppDomain.CurrentDomain.AssemblyResolve += (_, wanted) =>
        wanted.Name.StartsWith("Microsoft.Web.WebView2.", StringComparison.Ordinal)
            || wanted.Name.StartsWith("Newtonsoft.Json,", StringComparison.Ordinal)
            ? Shipped(wanted.Name)
            : null;

    private static Assembly Isolated() => typeof(Door).Assembly;

    private static Assembly? Shipped(string name) =>
        OwnFile(new AssemblyName(name)) is { } file && AssemblyName.GetAssemblyName(file).FullName == name ? Assembly.LoadFrom(file) : null;
#endif
}
