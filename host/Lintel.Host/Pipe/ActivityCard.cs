namespace Lintel.Host.Pipe;

/// <summary>The words of the activity card. All are plain text.</summary>
internal sealed record CardFace(string Client, string Tool, string Counts, string History, string Stop, string StopTip, string Hide);

/// <summary>Decides when the add-in's activity card shows, and what it says. Use it on one thread.</summary>
internal sealed class ActivityCard
{
    /// <summary>How long it stays after the last run has ended.</summary>
    public static readonly TimeSpan Stay = TimeSpan.FromSeconds(15);

    private McpStatus? status;
    private TimeSpan stirred;

    /// <param name="latest">The switch's status.</param>
    /// <param name="now">On any steady clock.</param>
    public void Follow(McpStatus latest, TimeSpan now)
    {
        if (latest.Activity != status?.Activity) stirred = now;
        status = latest;
    }

    /// <summary>Null while there is to be no card. It does not go from under the pointer.</summary>
    public CardFace? FaceAt(TimeSpan now, bool isPointedAt, Appearance revit)
    {
        if (status is not { ShowsCard: true, Activity: { } activity }) return null;
        var isRunning = activity.Running > 0;
        // An apply goes on after the switch is off, and so does its card.
        if (!isRunning && (!status.IsOn || (now - stirred >= Stay && !isPointedAt))) return null;
        if (isPointedAt) stirred = now;
        var (tool, successes, failures) = (activity.Tool, activity.Successes, activity.Failures);
        return new(
            $"MCP · {activity.Client}",
            isRunning ? revit.Say($"Running · {tool.En}", $"正在运行 · {tool.Zh}") : revit.Say(tool.En, tool.Zh),
            revit.Say($"{successes} succeeded · {failures} failed", $"{successes} 次成功 · {failures} 次失败"),
            revit.Say("History", "历史"),
            revit.Say("Switch MCP off", "关闭 MCP"),
            revit.Say(
                "Disconnects every client and stops its reads and previews. A change that is being applied is finished.",
                "断开所有客户端，并停止其读取和预览。正在应用的更改会继续完成。"),
            revit.Say("Turn this card off. Settings can turn it on again.", "不再显示此卡片。可在“设置”中重新开启。"));
    }
}
