using System.Diagnostics;
using System.IO;
using Autodesk.Revit.ApplicationServices;
using Lintel.Addin.Ribbon;
using Lintel.Host.Pipe;
using Lintel.Host.Ribbon;
using Lintel.Host.SelfTest;

namespace Lintel.Addin.SelfTest;

/// <summary>The browsers that this Revit brings, which change with its updates, and how the add-in sits in it.</summary>
internal static class ProcessChecks
{
    private const string Group = "Add-in";

    public static IEnumerable<ISelfCheck> All(RibbonTab tab) =>
    [
        Note("Revit's own WebView2 SDK", () => BesideRevit("Microsoft.Web.WebView2.Core.dll")),
        Note("Revit's own CefSharp", () => BesideRevit("CefSharp.dll", "CefSharp/CefSharp.dll")),
        Note("The ribbon", () => tab.HasOwnTab ? "On a tab of its own." : "On the Add-Ins tab, since Revit refused another."),
        new SelfCheck(Group, "The installed files are there", Files),
        new SelfCheck(Group, "Every slot of the ribbon has a command", Slots),
        new SelfCheck(Group, "A pipe for MCP clients can be opened", PipeCheck.Run),
    ];

    public static string Describe(string file) => $"{FileVersionInfo.GetVersionInfo(file).FileVersion}, {file}";

    private static SelfCheck Note(string name, Func<string> find) => new(Group, name, () => Finding.Noted(find()));

    private static string BesideRevit(params string[] names)
    {
        var folder = Path.GetDirectoryName(typeof(Application).Assembly.Location)!;
        return names.Select(name => Path.Combine(folder, name)).FirstOrDefault(File.Exists) is { } file
            ? Describe(file)
            : "None beside Revit.exe.";
    }

    private static Finding Files()
    {
        string[] needed =
            [Installation.Compiler, Path.Combine(Installation.Web, "index.html"), Path.Combine(Installation.Loader, "WebView2Loader.dll")];
        return NoneMissing(needed.Where(file => !File.Exists(file)));
    }

    private static Finding Slots() => NoneMissing(
        Enumerable.Range(0, RibbonSlots.Count).Select(RibbonTab.CommandOf).Where(name => typeof(RibbonTab).Assembly.GetType(name) is null));

    private static Finding NoneMissing(IEnumerable<string> missing) =>
        string.Join(", ", missing) is { Length: > 0 } list ? Finding.Failed($"Missing: {list}") : Finding.Passed();
}
