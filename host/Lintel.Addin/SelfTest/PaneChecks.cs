using Autodesk.Revit.UI;
using Lintel.Addin.Pane;
using Lintel.Host;
using Lintel.Host.Pane;
using Lintel.Host.SelfTest;
using Microsoft.Web.WebView2.Core;
using Microsoft.Web.WebView2.Wpf;

namespace Lintel.Addin.SelfTest;

/// <summary>What only a real Revit can tell about WebView2 in a dockable pane. None of these starts a browser.</summary>
internal static class PaneChecks
{
    private const string OpenFirst = "Open the pane, then run the self-test again.";

    private static readonly Appearance English = new(Theme.Light, "en");

    public static IEnumerable<ISelfCheck> All(DockedPane pane) =>
    [
        Check("Revit has created the pane", () => DockablePane.PaneExists(DockedPane.Id) ? Finding.Passed() : Finding.Skipped(OpenFirst)),
        Check("Both halves of the WebView2 SDK are of one version", Sdk),
        Check("The WebView2 loader", () => Finding.Noted(BrowserRuntime.Loader)),
        Check("The WebView2 Runtime is new enough", () => Runtime(pane.Life)),
        Check("Variables that override WebView2's options", Overrides),
        Check("The page has loaded", () => Loaded(pane.Life)),
        Check("The browser's window class (Revit's own browser needs Chrome_WidgetWin_0)", () => Learnt(pane.Findings.WindowClass)),
        Check("How the page's files are served", () => Learnt(pane.Findings.Serving)),
        Check("How often Revit rebuilt the pane", () => Rebuilt(pane.Findings)),
        Check("Keys stay in the pane", () => Finding.Skipped(
            "By hand: select a wall, type in the pane, and press Delete, Ctrl+C and Ctrl+Z there. The model must not change.")),
        Check("The runtime's own traffic", () => Finding.Skipped(
            "By hand: with the pane open, look for msedgewebview2.exe under Network in Resource Monitor.")),
    ];

    private static SelfCheck Check(string name, Func<Finding> find) => new("Pane", name, find);

    private static Finding Learnt(string? answer) => answer is null ? Finding.Skipped(OpenFirst) : Finding.Noted(answer);

    private static Finding Rebuilt(PaneFindings findings) => Finding.Noted(
        $"Contents asked for: {findings.Frames}. Parent windows: {findings.Windows}. Dock, undock or close a model, and compare.");

    private static Finding Sdk()
    {
        var (core, control) = (typeof(CoreWebView2).Assembly, typeof(WebView2).Assembly);
        var detail = $"{ProcessChecks.Describe(core.Location)}; {ProcessChecks.Describe(control.Location)}";
        return core.GetName().Version == control.GetName().Version ? Finding.Passed(detail) : Finding.Failed(detail);
    }

    private static Finding Runtime(PaneLife life) => life.Objection() switch
    {
        null => Finding.Passed(BrowserRuntime.Version() ?? ""),
        { Trouble: Trouble.RiskyRuntime } risk => Finding.Noted(risk.Cause(English)),
        var notice => Finding.Failed(notice.Cause(English)),
    };

    private static Finding Overrides()
    {
        var set = Environment.GetEnvironmentVariables().Keys.Cast<string>()
            .Where(name => name.StartsWith("WEBVIEW2_", StringComparison.OrdinalIgnoreCase));
        return Finding.Noted(string.Join(", ", set.DefaultIfEmpty("None.")));
    }

    private static Finding Loaded(PaneLife life) =>
        life.IsRunning ? Finding.Passed($"Its data is in {life.DataFolder}.")
        : life.Notice is { Trouble: Trouble.NotStarted or Trouble.Crashed } notice ? Finding.Failed(notice.Cause(English))
        : Finding.Skipped(OpenFirst);
}
