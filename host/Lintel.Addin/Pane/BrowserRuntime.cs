using System.Reflection;
using Microsoft.Web.WebView2.Core;
using Microsoft.Web.WebView2.Wpf;

namespace Lintel.Addin.Pane;

/// <summary>
/// Finds and starts the WebView2 Runtime. On .NET Framework, Revit's own SDK 1.0.1343.22 may answer in place of ours, so whatever
/// that may lack is reached by reflection.
/// </summary>
internal static class BrowserRuntime
{
    /// <summary>
    /// The same in every process, or two Revits could not share a data folder. Without the first, the browser takes a window
    /// class that Revit's own browser needs, and Revit crashes when that next opens.
    /// </summary>
    private const string Switches =
        "--edge-webview-unique-window-class --disable-features=msSmartScreenProtection --disable-background-networking";

    /// <summary>A release of PaneLife's oldest runtime. By default the SDK asks for one as new as itself.</summary>
    private const string OldestRuntime = "111.0.1661.41";

    /// <summary>Which loader is used. Its folder can be set only once, and before anything else.</summary>
    public static string Loader => field ??= ChooseLoader();

    /// <summary>Null if there is none.</summary>
    public static string? Version()
    {
        _ = Loader;
        try
        {
            return CoreWebView2Environment.GetAvailableBrowserVersionString(Installation.Runtime) is { Length: > 0 } found ? found : null;
        }
        catch (WebView2RuntimeNotFoundException)
        {
            return null;
        }
    }

    public static Task<CoreWebView2Environment> Start(string dataFolder) =>
        CoreWebView2Environment.CreateAsync(Installation.Runtime, dataFolder, Options());

    public static CoreWebView2EnvironmentOptions Options()
    {
        var create = Shortest(typeof(CoreWebView2EnvironmentOptions).GetConstructors());
        var options = (CoreWebView2EnvironmentOptions)create.Invoke([.. Defaults(create)]);
        options.AdditionalBrowserArguments = Switches;
        options.TargetCompatibleBrowserVersion = OldestRuntime;
        // Then crash dumps stay on this computer.
        options.GetType().GetProperty("IsCustomCrashReportingEnabled")?.SetValue(options, true);
        return options;
    }

    public static Task Attach(WebView2 control, CoreWebView2Environment environment)
    {
        var ensure = Shortest(typeof(WebView2).GetMethods().Where(method => method.Name == nameof(control.EnsureCoreWebView2Async)));
        return (Task)ensure.Invoke(control, [environment, .. Defaults(ensure).Skip(1)])!;
    }

    /// <summary>One SDK after another has added optional parameters, so a compiled call would fit only our own.</summary>
    private static T Shortest<T>(IEnumerable<T> overloads)
        where T : MethodBase => overloads.OrderBy(each => each.GetParameters().Length).First();

    private static IEnumerable<object?> Defaults(MethodBase method) =>
        method.GetParameters().Select(parameter => parameter.HasDefaultValue ? parameter.DefaultValue : null);

    private static string ChooseLoader()
    {
        var set = typeof(CoreWebView2Environment).GetMethod("SetLoaderDllFolderPath", [typeof(string)]);
        if (set is null) return "The SDK's own choice: it has no SetLoaderDllFolderPath.";
        try
        {
            set.Invoke(null, [Installation.Loader]);
            return Installation.Loader;
        }
        catch (TargetInvocationException error) when (error.InnerException is InvalidOperationException)
        {
            return "One that Revit or another add-in had already loaded.";
        }
    }
}
