using System.IO;
using Autodesk.Revit.DB;
using Lintel.Host.Pictures;
using Lintel.Host.Rpc;

namespace Lintel.Addin.Window;

/// <summary>Revit exports an image only to a file, and adds to its name, so each gets an empty folder for a moment.</summary>
internal static class ViewImages
{
    public static ViewPicture Of(View view, int pixels)
    {
        if (!view.CanBePrinted)
            throw new ProblemException(Codes.Refused, "There is no picture of that view.", "Name a view or a sheet that can be printed.");
        var folder = Directory.CreateDirectory(Path.Combine(Path.GetTempPath(), $"lintel-picture-{Guid.NewGuid():N}"));
        try
        {
            var size = view.Outline.Max - view.Outline.Min;
            using var options = new ImageExportOptions
            {
                ExportRange = ExportRange.SetOfViews,
                FilePath = Path.Combine(folder.FullName, "view"),
                HLRandWFViewsFileType = ImageFileType.PNG,
                ShadowViewsFileType = ImageFileType.PNG,
                ZoomType = ZoomFitType.FitToPage,
                FitDirection = size.V > size.U ? FitDirectionType.Vertical : FitDirectionType.Horizontal,
                PixelSize = pixels,
            };
            options.SetViewsAndSheets([view.Id]);
            view.Document.ExportImage(options);
            return folder.GetFiles("*.png") is [var file, ..] ? new(File.ReadAllBytes(file.FullName), null) : throw NotMade("");
        }
        catch (Autodesk.Revit.Exceptions.ApplicationException error)
        {
            throw NotMade(error.Message);
        }
        finally
        {
            folder.Delete(recursive: true);
        }
    }

    private static ProblemException NotMade(string cause) =>
        new(Codes.RevitFailure, $"Revit made no picture of the view. {cause}".Trim(), "Name a view or a sheet that can be printed.");
}
