using Autodesk.Revit.UI;
using Lintel.Addin.Entry;
using Lintel.Host;
using Lintel.Host.Pane;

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

    public RibbonTab(UIControlledApplication application, Appearance revit)
    {
        HasOwnTab = TryCreateTab(application);
        own = Panel(TabName);
        pinned = Panel(HasOwnTab ? revit.Say("My tools", "我的工具") : revit.Say("Lintel tools", "Lintel 工具"));
        Show([], revit);

        RibbonPanel Panel(string name) => HasOwnTab ? application.CreateRibbonPanel(TabName, name) : application.CreateRibbonPanel(name);
    }

    /// <summary>If not, the panels are on the Add-Ins tab.</summary>
    public bool HasOwnTab { get; }

    /// <summary>Revit cannot remove a button, so those of earlier pins are hidden.</summary>
    public void Show(IReadOnlyList<ButtonFace> pins, Appearance revit)
    {
        ButtonFace[] always = [PaneButton(revit)];
        foreach (var face in always) Dress(own, face, revit.Theme);
        foreach (var face in pins) Dress(pinned, face, revit.Theme);
        var shown = always.Concat(pins).Select(face => face.Name).ToList();
        // Disabled too, since a keyboard shortcut outlives its button, and the slot may go to another tool.
        foreach (var button in buttons) button.Value.Visible = button.Value.Enabled = shown.Contains(button.Key);
        pinned.Visible = pins.Count > 0;
    }

    private static ButtonFace PaneButton(Appearance revit) => new(
        "LintelPane",
        typeof(PaneCommand).FullName!,
        "Lintel",
        revit.Say("Shows or hides the pane, where you type what you want.", "显示或隐藏面板，在其中输入你的要求。"),
        "pane");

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
