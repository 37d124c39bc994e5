using System.Windows;
using System.Windows.Automation;
using System.Windows.Controls;
using System.Windows.Interop;
using System.Windows.Media;
using Lintel.Addin.Pane;
using Lintel.Host;
using Lintel.Host.Pipe;

namespace Lintel.Addin.Mcp;

/// <summary>Draws the activity card. It never takes the focus, not even when it is clicked.</summary>
internal sealed class CardWindow : System.Windows.Window
{
    private readonly TextBlock client = Line();
    private readonly TextBlock tool = Line();
    private readonly TextBlock counts = Line();
    private readonly Button history;
    private readonly Button stop;
    private readonly Button hide;

    public CardWindow(Action onHistory, Action onStop, Action onHide)
    {
        (history, stop, hide) = (Does(onHistory), Does(onStop), Does(onHide));
        (Title, Width, FontSize, SizeToContent) = ("Lintel", 280, 12, SizeToContent.Height);
        (WindowStyle, ResizeMode, ShowActivated, ShowInTaskbar) = (WindowStyle.None, ResizeMode.NoResize, false, false);
        (BorderBrush, BorderThickness) = (Brushes.Gray, new Thickness(1));
        client.FontWeight = FontWeights.SemiBold;
        hide.Content = "✕";
        var buttons = new WrapPanel { Children = { history, stop, hide } };
        Content = new StackPanel { Margin = new Thickness(12, 8, 12, 10), Children = { client, tool, counts, buttons } };
        Handle = new WindowInteropHelper(this).EnsureHandle();
        CardPlace.NeverActivate(Handle);
    }

    public IntPtr Handle { get; }

    public void Wear(CardFace face, Theme theme)
    {
        (client.Text, tool.Text, counts.Text) = (face.Client, face.Tool, face.Counts);
        (history.Content, stop.Content, stop.ToolTip, hide.ToolTip) = (face.History, face.Stop, face.StopTip, face.Hide);
        AutomationProperties.SetName(hide, face.Hide);
        Background = new SolidColorBrush(PaneFrame.BackgroundOf(theme));
        Foreground = theme == Theme.Dark ? Brushes.WhiteSmoke : Brushes.Black;
    }

    private static TextBlock Line() => new() { TextTrimming = TextTrimming.CharacterEllipsis, Margin = new Thickness(0, 2, 0, 0) };

    private static Button Does(Action work)
    {
        var button = new Button { Focusable = false, Padding = new Thickness(8, 2, 8, 2), Margin = new Thickness(0, 8, 6, 0) };
        button.Click += (_, _) => Guard.Run(work);
        return button;
    }
}
