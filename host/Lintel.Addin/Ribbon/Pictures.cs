using System.Windows.Media;
using System.Windows.Media.Imaging;
using Lintel.Host;

namespace Lintel.Addin.Ribbon;

/// <summary>The buttons' pictures: those that the pane offers, on the same grid of 16.</summary>
internal static class Pictures
{
    private const double Grid = 16;

    private static readonly Dictionary<string, string> Paths = new()
    {
        ["write"] = "M3 13l.7-3L11 2.7 13.3 5 6 12.3zM9.5 4.2l2.3 2.3",
        ["read"] = "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.5 3.5",
        ["ui"] = "M3.5 2.5l9 5-4 1.2-1.8 4.3z",
        ["count"] = "M2.5 13.5h11M4.5 11.5v-4M8 11.5v-9M11.5 11.5v-6",
        ["tag"] = "M2.5 2.5H8l6 6L8.5 14l-6-6zM5.5 5.5v.01",
        ["move"] = "M8 2v12M2 8h12M6 4l2-2 2 2M6 12l2 2 2-2M4 6 2 8l2 2M12 6l2 2-2 2",
        ["copy"] = "M5.5 5.5h8v8h-8zM10.5 3.5v-1h-8v8h1",
        ["delete"] = "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.7 9h6.6l.7-9",
        ["wall"] = "M2 3.5h12v9H2zM2 6.5h12M2 9.5h12M8 3.5v3M5 6.5v3M11 6.5v3M8 9.5v3",
        ["door"] = "M2 13.5h12M4.5 13.5v-11h7v11M9.5 8.5v.01",
        ["window"] = "M3 2.5h10v11H3zM8 2.5v11M3 8h10",
        ["column"] = "M3.5 2.5h9M3.5 13.5h9M6 2.5v11M10 2.5v11",
        ["room"] = "M6 13.5H2.5v-11h11v11H10M6 13.5v-4a4 4 0 0 1 4 4",
        ["level"] = "M1.5 11.5h13M8 5.5h6l-3 6z",
        ["check"] = "M3 8.5 6.5 12 13 4.5",
        ["star"] = "M8 2l1.8 4 4.2.4-3.2 2.9 1 4.2L8 11.3l-3.8 2.2 1-4.2L2 6.4 6.2 6z",
        ["pane"] = "M2 3h12v10H2zM9.5 3v10M11.2 5.5h1.1M11.2 7.5h1.1",
        ["unplugged"] = "M6 2v3M10 2v3M4 5h8v2.5a4 4 0 0 1-8 0zM8 11.5V14M2 14 14 2",
        ["plug"] = "M6 2v3M10 2v3M4 5h8v2.5a4 4 0 0 1-8 0zM8 11.5V14",
        ["test"] = "M5.5 3h-2v11h9V3h-2M5.5 2h5v2h-5zM5.8 9l1.6 1.7 2.8-3.5",
    };

    /// <summary>A bitmap, since Revit neither scales a picture nor takes a drawing everywhere.</summary>
    /// <param name="names">The first that has a picture is drawn.</param>
    public static ImageSource Draw(IEnumerable<string> names, int size, Theme theme)
    {
        var ink = new SolidColorBrush(theme == Theme.Dark ? Color.FromRgb(0x7E, 0xAE, 0xFC) : Color.FromRgb(0x1F, 0x5F, 0xC4));
        var pen = new Pen(ink, 1.1) { StartLineCap = PenLineCap.Round, EndLineCap = PenLineCap.Round, LineJoin = PenLineJoin.Round };
        var drawing = new DrawingVisual();
        using (var context = drawing.RenderOpen())
        {
            context.PushTransform(new ScaleTransform(size / Grid, size / Grid));
            context.DrawGeometry(null, pen, Geometry.Parse(Paths[names.FirstOrDefault(Paths.ContainsKey) ?? "star"]));
            context.Pop();
        }

        var bitmap = new RenderTargetBitmap(size, size, 96, 96, PixelFormats.Pbgra32);
        bitmap.Render(drawing);
        bitmap.Freeze();
        return bitmap;
    }
}
