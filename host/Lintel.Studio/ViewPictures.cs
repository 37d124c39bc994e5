using Autodesk.Revit.DB;
using Lintel.Scripting;
using Lintel.StandIn;
using static Autodesk.Revit.DB.BuiltInParameter;

namespace Lintel.Studio;

/// <summary>
/// What the page needs to draw a view, beyond a level's shapes. Lengths are mm: on paper for a sheet, and else in the model.
/// </summary>
internal static class ViewPictures
{
    private const int MostRows = 2000;

    public static object Of(View view) => view switch
    {
        ViewSheet sheet => OfSheet(sheet),
        ViewSchedule => OfSchedule(view.Item),
        _ => OfDrawing(view),
    };

    public static double Mm(double feet) => Math.Round(FieldValue.Length(feet).Number, 2);

    public static double[] Mm(XYZ point) => [Mm(point.X), Mm(point.Y)];

    private static object Mm(PlanBox box) => new { West = Mm(box.West), South = Mm(box.South), East = Mm(box.East), North = Mm(box.North) };

    private static string Id(Item item) => ElementId.Of(item).ToText();

    private static object OfSheet(ViewSheet sheet)
    {
        var held = Views.OwnedBy(sheet.Item).ToLookup(item => item.Kind);
        return new
        {
            Is = "sheet",
            Number = sheet.SheetNumber,
            sheet.Name,
            DrawnBy = Text(SHEET_DRAWN_BY),
            CheckedBy = Text(SHEET_CHECKED_BY),
            Date = Text(SHEET_ISSUE_DATE),
            Revision = sheet.GetRevisionNumberOnSheet(sheet.GetCurrentRevision()) ?? "",
            TitleBlocks = held[Sheets.TitleBlockKind].Select(block => Mm(Sheets.BoxOf(block))).ToList(),
            Viewports = held[Sheets.ViewportKind].Select(OfViewport).ToList(),
            Schedules = held[SchedulesFeature.Placed]
                .Select(placed => new { Id = Id(placed), At = Mm(placed.State.Point!), Table = OfSchedule(placed.State.Needs[0]) })
                .ToList(),
            Marks = ViewMarks.In(sheet.Item),
        };

        string Text(BuiltInParameter parameter) => sheet.get_Parameter(parameter)?.AsString() ?? "";
    }

    private static object OfViewport(Item viewport)
    {
        var view = (View)Sheets.PortOf(viewport).View.Wrap();
        return new
        {
            Id = Id(viewport),
            Number = viewport.State.Value(VIEWPORT_DETAIL_NUMBER) as string ?? "",
            Title = view.get_Parameter(VIEW_DESCRIPTION)?.AsString() is { Length: > 0 } title ? title : view.Name,
            Box = Mm(Sheets.BoxOf(viewport)),
            Centre = Mm(view.Own.Crop.Axes.InModel(Sight.OnPaper(view.Item).Centre * view.Scale)),
            Drawing = OfDrawing(view),
        };
    }

    private static object OfSchedule(Item schedule)
    {
        var table = new ScheduleTable(schedule);
        return new
        {
            Is = "schedule",
            schedule.Name,
            Columns = table.Columns.Select(column => new { Width = Mm(column.Width), IsNumeric = column.Source.CanTotal }).ToList(),
            Rows = table.Rows.Take(MostRows)
                .Select(row => new { Kind = row.Kind.ToString(), row.Cells, Elements = row.Elements.Select(Id).ToList() }).ToList(),
            Total = table.Rows.Count,
        };
    }

    private static object OfDrawing(View view)
    {
        var (own, items) = (view.Item, view.Item.Model.Items);
        var drawn = view is ViewPlan ? items.Of(items.Kinds.Where(kind => !kind.IsType).ToList()).ToList() : [];
        var overrides = ViewState.Of(ViewSettings.Primary(own)).Overrides;
        var filters = ViewState.Of(ViewSettings.Source(own, VIS_GRAPHICS_FILTERS)).Filters;

        // The page also draws what is overhead, which no isolation lists. That goes too once most of the view is hidden for now.
        var isIsolating = ViewState.Of(own).HiddenForNow is { } hidden && hidden.Count > Sight.In(own).Count();
        return new
        {
            Is = "drawing",
            view.Name,
            Level = (view as ViewPlan)?.GenLevel?.Id.ToText(),
            view.Scale,
            Crop = view is ViewPlan && Sight.IsCropped(own) ? Mm(view.Own.Crop.In(Axes.World).Face) : null,
            Hidden = drawn.Where(item => isIsolating ? !Sight.Shows(own, item) : Sight.IsHidden(own, item)).Select(Id).ToList(),
            Overrides = drawn.Select(item => (item, graphics: GraphicsOf(item))).Where(one => one.graphics is not null).Select(one => new
            {
                Id = Id(one.item),
                Line = Colour(one.graphics!.CutLine ?? one.graphics.Line),
                Fill = Colour(one.graphics.Cut ?? one.graphics.Surface),
                IsFaint = one.graphics.IsHalftone || one.graphics.Transparency >= 50,
            }).ToList(),
            Bubbles = drawn.Where(item => item.Is<Grid>()).ToDictionary(
                Id, grid => new[] { DatumEnds.End0, DatumEnds.End1 }.Select(end => ((Grid)grid.Wrap()).IsBubbleVisibleInView(end, view))
                    .ToList()),
            Marks = view is ViewSection ? [] : ViewMarks.In(own),
        };

        // As in Revit, an element's own override comes before the filters', and an earlier filter before a later one.
        Graphics? GraphicsOf(Item item) => overrides.GetValueOrDefault(item) is { } graphics && graphics != Graphics.None
            ? graphics
            : filters.Find(applied => applied.Graphics != Graphics.None
                && applied.Filter.State.Detail<ElementFilter>()!.Passes(item))?.Graphics;

        static string? Colour(int? rgb) => rgb is null ? null : $"#{rgb:x6}";
    }
}
