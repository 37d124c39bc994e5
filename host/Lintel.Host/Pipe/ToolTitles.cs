using Lintel.Host.Rpc;
using Lintel.Host.Running;
using Lintel.Host.Tools;

namespace Lintel.Host.Pipe;

/// <summary>Names what a client's request does, for the activity card.</summary>
internal sealed class ToolTitles(ToolStore tools, Runs runs)
{
    private static readonly ToolTitle Unknown = new("An unknown tool", "未知工具");

    /// <summary>Null for a request that only looks something up.</summary>
    public ToolTitle? Of(string method, Input request)
    {
        try
        {
            return method switch
            {
                "run.read" => request["isAside"].Optional?.YesNo() == true ? null : Of(RunRequest.In(request)),
                "change.rehearse" => After("Preview: ", "预览：", Of(RunRequest.In(request))),
                "change.apply" => After("Apply: ", "应用：", Of(runs.FindTicket(request["ticket"].Text()).Request.Run)),
                "change.undo" => new("Undo", "撤销"),
                "tools.save" => new("Save a tool", "保存工具"),
                "skills.check" => new("Check the model", "检查模型"),
                "view.picture" => new("Picture of a view", "视图图片"),
                _ => null,
            };
        }
        catch (ProblemException)
        {
            // The method refuses it in its own words.
            return Unknown;
        }
    }

    private static ToolTitle After(string en, string zh, ToolTitle title) => new(en + title.En, zh + title.Zh);

    private static string Short(string title) => title.Length <= 100 ? title : title.Substring(0, 100) + "…";

    private ToolTitle Of(RunRequest run)
    {
        var title = tools.Find(run.Steps[0].Tool, run.Steps[0].Hash).Listed("")["title"]!;
        var (english, more) = ((string)title["en"]!, run.Steps.Count > 1 ? $" +{run.Steps.Count - 1}" : "");
        return new(Short(english) + more, Short((string?)title["zh"] ?? english) + more);
    }
}
