using Autodesk.Revit.DB;
using Lintel.Scripting;

namespace Lintel.ToolLibrary;

/// <summary>Copies a sheet part by part, since ViewSheet.Duplicate came only with Revit 2023.</summary>
public static class SheetCopies
{
    private static readonly HashSet<long> NotCopied = [(long)BuiltInParameter.SHEET_NUMBER, (long)BuiltInParameter.SHEET_NAME];

    public static ViewSheet Blank(ViewSheet sheet, SheetContents contents)
    {
        var document = sheet.Document;
        var copy = sheet.IsPlaceholder ? ViewSheet.CreatePlaceholder(document) : ViewSheet.Create(document, ElementId.InvalidElementId);
        Copy(sheet, copy, contents.TitleBlocksOn(sheet));
        foreach (Parameter given in sheet.Parameters)
        {
            if (NotCopied.Contains(given.Id.ToNumber()) || !given.HasValue) continue;
            if (copy.get_Parameter(given.Definition) is not { IsReadOnly: false } taking) continue;
            _ = given.StorageType switch
            {
                // Revit may show the number and the name under a view's parameters too.
                StorageType.String => given.AsString() is { } text && text != sheet.SheetNumber && taking.Set(text),
                StorageType.Integer => taking.Set(given.AsInteger()),
                StorageType.Double => taking.Set(given.AsDouble()),
                _ => false,
            };
        }

        return copy;
    }

    public static void CopyDetailing(ViewSheet sheet, ViewSheet copy) => Copy(
        sheet,
        copy,
        new FilteredElementCollector(sheet.Document).OwnedByView(sheet.Id).Where(element =>
            Elements.CategoryIdOf(element) is "OST_TextNotes" or "OST_Lines" or "OST_GenericAnnotation" or "OST_RasterImages"));

    /// <summary>The view that the copy shows there, or null if Revit will not duplicate or place it.</summary>
    public static View? Place(Placement placed, ViewSheet copy)
    {
        var (document, view) = (copy.Document, placed.View);
        if (!SheetContents.IsRepeatable(view))
        {
            var option = view.GetPrimaryViewId() == ElementId.InvalidElementId
                ? ViewDuplicateOption.WithDetailing
                : ViewDuplicateOption.AsDependent;
            if (!view.CanViewBeDuplicated(option)) return null;
            view = (View)document.GetElement(view.Duplicate(option));
        }

#if REVIT2023_OR_GREATER
        if (placed is { View: ViewSchedule schedule, Element: ScheduleSheetInstance segment } && schedule.IsSplit())
        {
            ScheduleSheetInstance.Create(document, copy.Id, view.Id, placed.Position, segment.SegmentIndex);
            return view;
        }
#endif

        if (Placement.Create(copy, view, placed.Position) is not { } made) return null;
        if (made.Element is Viewport && made.Element.GetTypeId() != placed.Element.GetTypeId())
        {
            made.Element.ChangeTypeId(placed.Element.GetTypeId());
        }

        if (placed.Element is Viewport { Rotation: not ViewportRotation.None } turned)
        {
            ((Viewport)made.Element).Rotation = turned.Rotation;
            document.Regenerate();
            made.MoveTo(placed.Position);
        }
        return view;
    }

    private static void Copy(ViewSheet from, ViewSheet to, IEnumerable<Element> elements)
    {
        var ids = elements.Select(element => element.Id).ToList();
        if (ids.Count > 0) ElementTransformUtils.CopyElements(from, ids, to, Transform.Identity, new CopyPasteOptions());
    }
}
