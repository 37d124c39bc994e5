using System.Globalization;
using Lintel.Host.Changes;
using Lintel.Host.Rpc;
using Lintel.Host.Skills.Checks;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Ribbon;

/// <summary>A click's report, in English or Chinese. There is no page to word it. What Revit or a script said is quoted as it is.</summary>
internal sealed class ClickWords(string language)
{
    private const int MostCategories = 5;
    private const int MostRows = 10;
    private const int MostCells = 4;
    private const int MostNotes = 3;
    private const int LongestCell = 100;

    public string Language => language;

    public string NothingSelected => Say(
        "Nothing is selected. Select the elements to work on, then click again.", "未选择任何图元。请先选择要处理的图元，然后再次点击。");

    public string NeedsValues => Say("This tool asks for values. Give them in the pane.", "此工具需要输入值，请在面板中填写。");

    public string Unpinned => Say(
        "This button has been unpinned or changed, so nothing was done.", "此按钮已被取消固定或更改，未执行任何操作。");

    public string Applied(IReadOnlyList<Tally> tallies, JToken result)
    {
        // A script may return nothing, and then all that it did counts as knock-on.
        var told = tallies.Any(tally => tally.IsDirect) ? [.. tallies.Where(tally => tally.IsDirect)] : tallies;
        var others = tallies.Except(told).ToList();
        var more = Total(others, "other ");
        return Lines(
        [
            .. told.GroupBy(tally => tally.Kind).Select(Changes),
            others.Count == 0 ? null : Say($"This also changed {more}.", $"另有 {more}随之改变。"),
            .. Notes(result),
            Say("One Undo takes it back.", "撤消一次即可还原。"),
        ]);
    }

    public string Unchanged(JToken result) => Lines([Say("There was nothing to change.", "没有需要更改的内容。"), .. Notes(result)]);

    public string Selected(int count, JToken result) =>
        Lines([Say($"{Elements(count)} selected.", $"已选择 {count} 个图元。"), .. Notes(result)]);

    public string Answered(JToken result, string lengthUnit)
    {
        var rows = result["rows"]!.Take(MostRows).Select(row => string.Join(" · ", row["cells"]!.Take(MostCells).Select(Cell))).ToList();
        var more = (int)result["total"]! - rows.Count;
        var figure = result["figure"] is { Type: not JTokenType.Null } value ? Cell(value) : null;
        var nothing = (string?)result["layout"] == "none" ? Say("Done.", "已完成。") : Say("Nothing was found.", "未找到任何内容。");
        return Lines(
        [
            figure ?? (rows.Count + more == 0 ? nothing : null),
            .. rows,
            more == 0 ? null : Say($"{more} more not shown. Run it in the pane to see all.", $"另有 {more} 行未显示，可在面板中运行以查看全部。"),
            .. Notes(result),
        ]);

        string Cell(JToken cell) => cell switch
        {
            JObject measure => Measure((double)measure["value"]!, (string)measure["unit"]!, lengthUnit),
            { Type: JTokenType.Boolean } => (bool)cell ? Say("Yes", "是") : Say("No", "否"),
            { Type: JTokenType.Integer or JTokenType.Float } => Number((double)cell, "0.######"),
            _ => (string?)cell is not { } text ? "–" : text.Length <= LongestCell ? text : text.Substring(0, LongestCell) + "…",
        };
    }

    public string NeedsApproval(IReadOnlyList<Tally> deleted, IEnumerable<string> warnings, IEnumerable<Breach> breaches) => Lines(
    [
        deleted.Count == 0 ? null : Say($"This would delete {Total(deleted)}.", $"此操作将删除 {Total(deleted)}。"),
        .. warnings.Take(MostNotes).Select(warning => Say($"Revit warns: {warning}", $"Revit 警告：{warning}")),
        .. Summaries(breaches),
        Say("Nothing has changed yet. Check the preview in the pane.", "尚未作任何更改，请在面板中查看预览。"),
    ]);

    public string Blocked(IEnumerable<Breach> blocks) =>
        Lines([Say("An office rule blocks this, so nothing was changed.", "公司规则不允许此修改，未作任何更改。"), .. Summaries(blocks)]);

    public string NameDoesNotFit(Problem problem) => Lines(
    [
        Say("A saved value does not fit this model. Choose another in the pane.", "已保存的值不适用于此模型，请在面板中重新选择。"),
        problem.Message,
    ]);

    public string WrongSelection(Problem problem) => Lines(
    [
        Say("The selection does not suit this tool, so nothing was changed.", "当前选择不适用于此工具，未作任何更改。"),
        problem.Message,
    ]);

    public string Failed(Problem problem) => problem.Code switch
    {
        Codes.NoDocument => Say("No model is open. Open one, then click again.", "没有打开的模型。请先打开模型，然后再次点击。"),
        Codes.ReadOnly => Say($"{problem.Message} {problem.Next}", "模型当前为只读，未作任何更改。"),
        Codes.FamilyDocument => Say($"{problem.Message} {problem.Next}", "当前打开的是族文件，Lintel 只修改项目。请切换到项目。"),
        _ when problem.Chinese is { } chinese => Say($"{problem.Message}\n{problem.Next}", chinese),
        Codes.Cancelled => Say("Cancelled. Nothing was changed.", "已取消，未作任何更改。"),
        Codes.UnknownTool => Say(
            "The version that you pinned is no longer on this computer. Pin the tool again, or unpin it.",
            "已固定的版本不在此计算机上。请重新固定此工具，或取消固定。"),
        _ => Lines([Say("It could not be done.", "未能完成，模型未作更改。"), problem.Message, problem.Next]),
    };

    private static string Lines(IEnumerable<string?> lines) => string.Join("\n", lines.Where(line => !string.IsNullOrEmpty(line)));

    private static IEnumerable<string?> Notes(JToken result) => result["notes"]!.Take(MostNotes).Select(note => (string?)note);

    private static string Elements(int count) => $"{count} element{(count == 1 ? "" : "s")}";

    private static string Number(double number, string format) => number.ToString(format, CultureInfo.InvariantCulture);

    /// <summary>In the project's units.</summary>
    private static string Measure(double value, string unit, string lengthUnit) => (unit, lengthUnit) switch
    {
        ("mm", "cm") => $"{Number(value / 10, "0.##")} cm",
        ("mm", "dm") => $"{Number(value / 100, "0.###")} dm",
        ("mm", "m") => $"{Number(value / 1000, "0.###")} m",
        ("mm", "in") => $"{Number(value / 25.4, "0.##")} in",
        ("mm", "ft") => $"{Number(value / 304.8, "0.###")} ft",
        ("mm", _) => $"{Number(value, "0.#")} mm",
        ("m2", "ft" or "in") => $"{Number(value / Math.Pow(0.3048, 2), "0.##")} ft²",
        ("m2", _) => $"{Number(value, "0.##")} m²",
        ("m3", "ft" or "in") => $"{Number(value / Math.Pow(0.3048, 3), "0.##")} ft³",
        ("m3", _) => $"{Number(value, "0.###")} m³",
        _ => $"{Number(value, "0.##")}°",
    };

    private IEnumerable<string> Summaries(IEnumerable<Breach> breaches) =>
        breaches.Take(MostNotes).Select(breach => breach.Summary.In(language));

    private string Changes(IGrouping<ChangeKind, Tally> same)
    {
        var (count, named) = (same.Sum(tally => tally.Count), TallyWords.Parts(same));
        var parts = named.Take(MostCategories).Select(part => part.Name.In(language) + (part.Count == count ? "" : $" ({part.Count})"));
        var list = named.Count == 0
            ? ""
            : Say(": ", "：") + string.Join(Say(", ", "、"), named.Count > MostCategories ? parts.Append("…") : parts);
        return same.Key == ChangeKind.Added
            ? Say($"Added {Total(same)}{list}.", $"已添加 {Total(same)}{list}。")
            : Say($"Changed {Total(same)}{list}.", $"已修改 {Total(same)}{list}。");
    }

    private string Total(IEnumerable<Tally> tallies, string adjective = "") => TallyWords.Total(tallies, adjective).In(language);

    private string Say(string english, string chinese) => Caption.IsChinese(language) ? chinese : english;
}
