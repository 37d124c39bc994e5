using System.Diagnostics;
using Autodesk.Revit.UI;
using Lintel.Addin.Pane;
using Lintel.Addin.Ribbon;
using Lintel.Addin.SelfTest;
using Lintel.Addin.Window;
using Lintel.Host;
using Lintel.Host.Ribbon;
using Lintel.Host.Rpc;
using Lintel.Host.SelfTest;

namespace Lintel.Addin;

/// <summary>What the ribbon's buttons do.</summary>
internal sealed class Commands(UIApplication revit, LintelHost host, DockedPane pane, RibbonTab tab)
{
    private Appearance Words => RevitAppearance.Of(revit.Application.Language);

    public void TogglePane()
    {
        if (Docked() is not { } docked) return;
        // Revit also counts a pane as shown while it lies behind another's tab.
        if (docked.IsShown() && pane.IsVisible) docked.Hide();
        else docked.Show();
    }

    public void ShowHistory()
    {
        host.Ribbon.Wishes.AskForHistory();
        Docked()?.Show();
    }

    public void ToggleMcp()
    {
        try
        {
            host.Mcp.Switch(!host.Mcp.Status.IsOn);
        }
        catch (ProblemException refusal)
        {
            var english = $"{refusal.Message}\n\n{refusal.Problem.Next}";
            Reports.Show(Words.Say("MCP stays off.", "MCP 未能开启。"), Words.Say(english, refusal.Problem.Chinese ?? english));
        }
    }

    public void Click(int slot)
    {
        Clicked clicked;
        using (Win32.WatchEscape()) clicked = host.Ribbon.Click(tab.PinIn(slot));
        // The form or the preview says the rest.
        if (clicked.NeedsPane) Docked()?.Show();
        else Reports.Show(clicked.Title, clicked.Message);
    }

    public void RunSelfTest()
    {
        if (TestUnlessStopped() is not { } tested) return;
        // Without family templates most cases are skipped, and no failure would then look like a clean bill.
        var skipped = tested.Checks.Count(check => check.Outcome == CheckOutcome.Skipped);
        var heading = Words.Say(
            $"{tested.Passed} checks passed, {tested.Failed} failed, and {skipped} could not be made.",
            $"{tested.Passed} 项检查通过，{tested.Failed} 项失败，{skipped} 项未能进行。");
        if (Reports.Show(heading, tested.Report, Words.Say("Open the report", "打开报告")))
            Process.Start(new ProcessStartInfo(tested.Report) { UseShellExecute = true })?.Dispose();
    }

    private SelfTested? TestUnlessStopped()
    {
        try
        {
            using var escape = Win32.WatchEscape();
            return host.SelfTest.Run([.. ProcessChecks.All(tab), .. PaneChecks.All(pane)], escape.Pressed);
        }
        catch (OperationCanceledException)
        {
            Reports.Show(Words.Say("The self-test was stopped.", "自检已停止。"), Words.Say("It wrote no report.", "未生成报告。"));
            return null;
        }
    }

    /// <summary>Null, with a word to the user, until Revit has created the pane.</summary>
    private DockablePane? Docked()
    {
        try
        {
            return revit.GetDockablePane(DockedPane.Id);
        }
        catch (Autodesk.Revit.Exceptions.ArgumentException)
        {
            Reports.Show(
                Words.Say("Revit has not created the pane yet.", "Revit 尚未创建此面板。"),
                Words.Say("Open a model, then click again.", "请先打开一个模型，然后再次单击。"));
            return null;
        }
    }
}
