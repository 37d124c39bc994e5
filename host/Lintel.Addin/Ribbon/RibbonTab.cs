using Autodesk.Revit.UI;
using Lintel.Addin.Entry;
using Lintel.Host;
using Lintel.Host.Pane;
using Lintel.Host.Ribbon;

namespace Lintel.Addin.Ribbon;

/// <summary>What one button shows and runs.</summary>
/// <param name="Name">Revit keeps shortcuts and the Quick Access Toolbar by it.</param>
/// <param name="Command">The full name of its class.</param>
internal sealed record ButtonFace(string Name, string Command, string Title, string Tip, params string[] Pictures);

/// <summary>Revit's side of the ribbon. Use it only in an API context.</summary>
internal sealed class RibbonTab
{
    private const string TabName = "Lintel";

    private readonly RibbonPanel own;
    private readonly RibbonPanel pinned;
    private readonly Dictionary<string, PushButton> buttons = [];
    private IReadOnlyList<Pin> shownPins = [];

    /// <param name="pins">Revit may keep a keyboard shortcut only for a button that is there when the add-ins have started.</param>
    public RibbonTab(UIControlledApplication application, IReadOnlyList<Pin> pins, Appearance revit)
    {
        HasOwnTab = TryCreateTab(application);
        own = Panel(TabName);
        pinned = Panel(HasOwnTab ? revit.Say("My tools", "我的工具") : revit.Say("Lintel tools", "Lintel 工具"));
        Show(pins, revit);

        RibbonPanel Panel(string name) => HasOwnTab ? application.CreateRibbonPanel(TabName, name) : application.CreateRibbonPanel(name);
    }

    /// <summary>If not, the panels are on the Add-Ins tab.</summary>
    public bool HasOwnTab { get; }

    /// <summary>What the switch's button says from the next <see cref="Show"/> on.</summary>
    public bool IsMcpOn { get; set; }

    public static string CommandOf(int slot) => $"{typeof(SlotCommand).Namespace}.Slot{slot}";

    public Pin? PinIn(int slot) => shownPins.FirstOrDefault(pin => pin.Slot == slot);

    /// <summary>Revit cannot remove a button, so those of earlier pins are hidden.</summary>
    public void Show(IReadOnlyList<Pin> pins, Appearance revit)
    {
        shownPins = pins;
        var shown = new HashSet<string>();
        foreach (var face in new[] { PaneButton(revit), SelfTestButton(revit), McpButton(revit) }) Add(own, face);
        foreach (var pin in pins) Add(pinned, PinButton(pin, revit));
        // Disabled too, since a keyboard shortcut outlives its button, and the slot may go to another tool.
        foreach (var button in buttons) button.Value.Visible = button.Value.Enabled = shown.Contains(button.Key);
        pinned.Visible = pins.Count > 0;

        // A button that Revit refuses must not cost the others.
        void Add(RibbonPanel panel, ButtonFace face) => Guard.Run(() =>
        {
            Dress(panel, face, revit.Theme);
            shown.Add(face.Name);
        });
    }

    private static ButtonFace PinButton(Pin pin, Appearance revit)
    {
        string?[] tip =
        [
            pin.Description.In(revit.Language),
            pin.Problem ?? (pin.IsOneClick
                ? revit.Say("Runs at once.", "单击即运行。")
                : revit.Say("Opens its form in the pane.", "在面板中打开其表单。")),
            pin.IsOutdated ? revit.Say("There is a newer version. Pin it again to use it.", "已有新版本，重新固定后即可使用。") : null,
        ];
        var (title, effect) = (pin.Title.In(revit.Language), pin.Effect.ToString().ToLowerInvariant());
        return new($"LintelPin{pin.Id}", CommandOf(pin.Slot), title, string.Join("\n", tip.OfType<string>()), pin.Icon, effect);
    }

    private static ButtonFace PaneButton(Appearance revit) => new(
        "LintelPane",
        typeof(PaneCommand).FullName!,
        "Lintel",
        revit.Say("Shows or hides the pane, where you type what you want.", "显示或隐藏面板，在其中输入你的要求。"),
        "pane");

    private static ButtonFace SelfTestButton(Appearance revit) => new(
        "LintelSelfTest",
        typeof(SelfTestCommand).FullName!,
        revit.Say("Self-test", "自检"),
        revit.Say(
            "Tries Lintel in a scratch project and writes a report. Your models are not touched.\n"
                + "Revit may not respond for some minutes. Esc stops the test.",
            "在临时项目中试运行 Lintel 并生成报告，不会改动你的模型。\nRevit 可能有几分钟无响应，按 Esc 可停止自检。"),
        "test");

    private static bool TryCreateTab(UIControlledApplication application)
    {
        try
        {
            application.CreateRibbonTab(TabName);
            return true;
        }
        catch (Autodesk.Revit.Exceptions.ApplicationException error)
        {
            // Revit allows twenty tabs of add-ins, and no name twice.
            Installation.Log.Write($"Lintel is on the Add-Ins tab: {error.Message}");
            return false;
        }
    }

    private ButtonFace McpButton(Appearance revit) => new(
        "LintelMcp",
        typeof(McpCommand).FullName!,
        IsMcpOn ? revit.Say("MCP is on", "MCP 已开启") : revit.Say("MCP is off", "MCP 已关闭"),
        revit.Say(
            "Lets MCP clients on this computer, such as Claude or Cursor, read and change the open model. Click to switch it.",
            "允许本机的 MCP 客户端（如 Claude 或 Cursor）读取和修改打开的模型。单击可开启或关闭。"),
        IsMcpOn ? "plug" : "unplugged");

    private void Dress(RibbonPanel panel, ButtonFace face, Theme theme)
    {
        var label = RevitText.Label(face.Title);
        if (!buttons.TryGetValue(face.Name, out var button))
        {
            var data = new PushButtonData(face.Name, label, typeof(RibbonTab).Assembly.Location, face.Command)
            {
                AvailabilityClassName = typeof(AlwaysAvailable).FullName,
            };
            buttons[face.Name] = button = (PushButton)panel.AddItem(data);
        }

        if (button.ClassName != face.Command) button.ClassName = face.Command;
        button.ItemText = label;
        button.ToolTip = RevitText.Plain(face.Tip);
        button.Image = Pictures.Draw(face.Pictures, 16, theme);
        button.LargeImage = Pictures.Draw(face.Pictures, 32, theme);
    }
}
