using Autodesk.Revit.DB;
using Lintel.Host.Arguments;
using Lintel.Host.Methods;
using Lintel.Host.Rpc;

namespace Lintel.Host.Pictures;

/// <summary>Revit gives the bytes of a <paramref name="Png"/>. Studio gives what there is to be <paramref name="Drawn"/>.</summary>
internal sealed record ViewPicture(byte[]? Png, object? Drawn);

/// <summary><c>view.picture</c>, for a client that cannot see Revit's window.</summary>
/// <param name="model">The active model.</param>
/// <param name="pictureOf">Takes the pixels of the longer side. Called on Revit's thread.</param>
internal sealed class PictureMethods(ActiveModel model, Func<View, int, ViewPicture> pictureOf)
{
    private const int FewestPixels = 200;
    private const int MostPixels = 2400;

    /// <summary>As base64, this fits in a message.</summary>
    private const int MostBytes = 700_000;

    public void AddTo(RpcServer server) => server.Add("view.picture", request =>
    {
        var pixels = request["pixels"].Whole(FewestPixels, MostPixels);
        return model.Run(request, open => Of(ViewIn(open.Document, request["view"]), pixels));
    });

    private static View ViewIn(Document document, Input named)
    {
        var view = named.IsAbsent ? document.ActiveView : Names.ViewOrSheetNamed(document, named);
        if (view is null) throw new ProblemException(Codes.Refused, "No view is active.", "Name a view, or make a plan if the model has none.");
        return view is ViewSchedule or ViewSheet { IsPlaceholder: true }
            ? throw new ProblemException(Codes.Refused, "There is no picture of that view.", "Name a view or a sheet that can be printed.")
            : view;
    }

    private object Of(View view, int pixels)
    {
        var picture = pictureOf(view, pixels);
        // A shaded view hardly shrinks as a PNG.
        if (picture.Png?.Length > MostBytes && pixels > FewestPixels) return Of(view, Math.Max(FewestPixels, pixels * 2 / 3));
        var name = view is ViewSheet sheet ? $"{sheet.SheetNumber} - {sheet.Name}" : view.Name;
        return new { name, Png = picture.Png is null ? null : Convert.ToBase64String(picture.Png), picture.Drawn };
    }
}
