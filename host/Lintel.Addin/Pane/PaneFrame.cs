using System.Windows;
using System.Windows.Controls;
using System.Windows.Media;
using Lintel.Host;
using Lintel.Host.Pane;

namespace Lintel.Addin.Pane;

/// <summary>What Revit docks: the browser, or plain WPF words where there can be none.</summary>
internal sealed class PaneFrame : Border
{
    public static Color BackgroundOf(Theme theme) => theme == Theme.Dark ? Color.FromRgb(0x22, 0x25, 0x2A) : Colors.White;

    public void Wear(Theme theme) => Background = new SolidColorBrush(BackgroundOf(theme));

    public void Explain(PaneNotice notice, Appearance revit, Action proceed)
    {
        var button = new Button
        {
            Content = notice.Button(revit),
            Padding = new Thickness(16, 4, 16, 4),
            HorizontalAlignment = HorizontalAlignment.Left,
        };
        button.Click += (_, _) => proceed();
        var words = new StackPanel
        {
            Margin = new Thickness(16),
            Children = { Paragraph(notice.Cause(revit)), Paragraph(notice.Cure(revit, Installation.Log.File)), button },
        };
        Child = new ScrollViewer { Content = words, VerticalScrollBarVisibility = ScrollBarVisibility.Auto };

        // A text box, so that an address or a path can be copied.
        TextBox Paragraph(string text) => new()
        {
            Text = text,
            IsReadOnly = true,
            TextWrapping = TextWrapping.Wrap,
            FontSize = 13,
            Margin = new Thickness(0, 0, 0, 12),
            BorderThickness = new Thickness(0),
            Background = Brushes.Transparent,
            Foreground = revit.Theme == Theme.Dark ? Brushes.WhiteSmoke : Brushes.Black,
        };
    }
}
