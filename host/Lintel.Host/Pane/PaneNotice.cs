namespace Lintel.Host.Pane;

internal enum Trouble
{
    NoRuntime,
    OldRuntime,

    /// <summary>The runtime would do, but may clash with the browser that Revit has built in.</summary>
    RiskyRuntime,
    NotStarted,
    Crashed,
}

/// <summary>Why the pane shows no page, and the cure.</summary>
/// <param name="Detail">The runtime's version, or what went wrong.</param>
internal sealed record PaneNotice(Trouble Trouble, string Detail = "")
{
    private const string Download = "https://developer.microsoft.com/microsoft-edge/webview2";

    public string Cause(Appearance revit) => Trouble switch
    {
        Trouble.NoRuntime => revit.Say(
            "This pane needs the Microsoft Edge WebView2 Runtime, which was not found.", "此面板需要 Microsoft Edge WebView2 运行时，但未找到。"),
        Trouble.OldRuntime => revit.Say(
            $"This pane needs the WebView2 Runtime {PaneLife.OldestRuntime} or later, and this computer has {Detail}.",
            $"此面板需要 WebView2 运行时 {PaneLife.OldestRuntime} 或更高版本，而本机的版本是 {Detail}。"),
        Trouble.RiskyRuntime => revit.Say(
            $"This computer has the WebView2 Runtime {Detail}. Before version {PaneLife.SafeRuntime}, it can make this Revit crash when "
                + "you later open Manage Links or a similar window. Save your work before you go on.",
            $"本机的 WebView2 运行时版本是 {Detail}。低于 {PaneLife.SafeRuntime} 的版本可能使 Revit 在之后打开“管理链接”等窗口时崩溃。继续之前请先保存。"),
        Trouble.NotStarted => revit.Say($"The pane could not start. {Detail}", $"面板无法启动。{Detail}"),
        _ => revit.Say($"The pane keeps stopping. {Detail}", $"面板反复停止运行。{Detail}"),
    };

    public string Cure(Appearance revit, string logFile) => Trouble is Trouble.NotStarted or Trouble.Crashed
        ? revit.Say(
            $"Your model is not affected, and pinned tools still work. If it happens again, restart Revit, or report it with {logFile}",
            $"模型不受影响，已固定的工具仍可使用。若再次发生，请重启 Revit，或附上此日志报告问题：{logFile}")
        : revit.Say(
            $"Get the Evergreen Standalone Installer (x64) from {Download} and run it here. It needs no network once it is copied.",
            $"请从 {Download} 获取“常青版独立安装程序”(x64) 并在本机运行。复制到本机后，安装无需联网。");

    public string Button(Appearance revit) =>
        Trouble == Trouble.RiskyRuntime ? revit.Say("Open anyway", "仍然打开") : revit.Say("Retry", "重试");
}
