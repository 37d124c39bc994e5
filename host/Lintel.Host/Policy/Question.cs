using System.Text.RegularExpressions;
using Lintel.Host.Changes;
using Lintel.Host.Ribbon;
using Lintel.Host.Rpc;

namespace Lintel.Host.Policy;

/// <summary>Puts a question to the person at Revit. Only the program that holds the window implements it.</summary>
internal interface IConfirmer
{
    /// <summary>Holds Revit's thread, with no transaction open, until they have answered. Anything but Yes is false.</summary>
    bool Ask(Question question, CancellationToken cancellation);
}

/// <summary>A rule that asks for a confirmation, as web/src/bridge/run.ts describes it.</summary>
internal sealed record Ground(string Reason, string Message, [property: Newtonsoft.Json.JsonIgnore] string Chinese)
{
    public static readonly Ground Mcp = new(
        "mcp", "Office rules ask you to confirm whatever an MCP client writes.", "公司规则要求确认 MCP 客户端的所有写入操作。");

    public static readonly Ground ModelExport = new(
        "model-export", "Office rules ask you to confirm an export of the model.", "公司规则要求确认模型导出。");

    public static Ground Deletion(int most) => new(
        "deletion",
        most switch
        {
            0 => "Office rules ask you to confirm any deletion.",
            1 => "Office rules ask you to confirm deleting more than 1 element.",
            _ => $"Office rules ask you to confirm deleting more than {most} elements.",
        },
        most == 0 ? "公司规则要求确认所有删除操作。" : $"公司规则要求：删除超过 {most} 个图元时须确认。");
}

/// <summary>Who asks, what would change, and why. What the host knows comes first, and what the caller says of it last.</summary>
internal sealed record Question(Caption Heading, IReadOnlyList<Caption> Lines)
{
    private const int MostNamed = 5;
    private const int LongestQuote = 300;

    public static Question OfApply(string model, Ticket ticket, IEnumerable<Ground> grounds) => new(
        ticket.Changes.Count > 0
            ? new($"Let Lintel change “{Quoted(model)}”?", $"是否允许 Lintel 修改“{Quoted(model)}”？")
            : new($"Let Lintel export from “{Quoted(model)}”?", $"是否允许 Lintel 从“{Quoted(model)}”导出？"),
        [
            Who(ticket.Request.Run.Caller),
            .. ticket.Tallies.GroupBy(tally => tally.Kind).OrderByDescending(same => same.Key).Select(Changes),
            .. ticket.Files.Take(MostNamed).Select(file => new Caption($"Writes {Quoted(file.Target)}", $"写入 {Quoted(file.Target)}")),
            .. When(ticket.Files.Count > MostNamed, new($"{ticket.Files.Count} files in all.", $"共 {ticket.Files.Count} 个文件。")),
            .. grounds.Select(ground => new Caption(ground.Message, ground.Chinese)),
            new($"Its name: “{Quoted(ticket.Request.Label)}”", $"名称：“{Quoted(ticket.Request.Label)}”"),
            .. Why(ticket.Request.Why),
        ]);

    public static Question OfUndo(string model, Caller caller) => new(
        new($"Let Lintel undo its last change to “{Quoted(model)}”?", $"是否允许 Lintel 撤消对“{Quoted(model)}”的上一次修改？"),
        [Who(caller), new(Ground.Mcp.Message, Ground.Mcp.Chinese)]);

    private static Caption[] When(bool isSo, Caption line) => isSo ? [line] : [];

    private static Caption[] Why(string? why) =>
        string.IsNullOrWhiteSpace(why) ? [] : [new($"The reason given: “{Quoted(why!)}”", $"给出的理由：“{Quoted(why!)}”")];

    private static Caption Who(Caller caller) =>
        caller.IsMcp ? new(
            $"Asked by an MCP client that calls itself “{Quoted(caller.Client ?? "")}”.",
            $"请求来自自称“{Quoted(caller.Client ?? "")}”的 MCP 客户端。")
        : caller == Caller.Ribbon ? new("Asked from the ribbon.", "请求来自功能区。")
        : new("Asked from Lintel's pane.", "请求来自 Lintel 面板。");

    private static Caption Changes(IGrouping<ChangeKind, Tally> same)
    {
        var (total, parts) = (TallyWords.Total(same), TallyWords.Parts(same));
        var (verb, chinese) = same.Key switch
        {
            ChangeKind.Deleted => ("Deletes", "删除"),
            ChangeKind.Added => ("Adds", "添加"),
            _ => ("Changes", "修改"),
        };
        return new(
            $"{verb} {total.En}{List(": ", name => name.En)}.", $"{chinese} {total.Zh}{List("：", name => name.Zh!)}。");

        string List(string colon, Func<Caption, string> inLanguage)
        {
            var named = parts.Take(MostNamed).Select(part => $"{Quoted(inLanguage(part.Name))} ({part.Count})");
            return parts.Count == 0 ? "" : colon + string.Join(", ", parts.Count > MostNamed ? named.Append("…") : named);
        }
    }

    /// <summary>On one line and short, so that a caller's words can neither pass for Lintel's nor push them out of sight.</summary>
    private static string Quoted(string text) =>
        Regex.Replace(text, @"[\s\p{Cc}\p{Cf}]+", " ").Trim() is var line && line.Length <= LongestQuote
            ? line
            : line.Substring(0, LongestQuote - (char.IsHighSurrogate(line[LongestQuote - 1]) ? 1 : 0)) + "…";
}
