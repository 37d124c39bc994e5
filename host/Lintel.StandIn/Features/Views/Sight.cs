using static Autodesk.Revit.DB.BuiltInCategory;
using static Autodesk.Revit.DB.BuiltInParameter;

namespace Lintel.StandIn;

/// <summary>What a view shows, judged by bounding boxes. Nothing hides behind anything else.</summary>
internal static class Sight
{
    /// <summary>Revit draws a floor that is up to four feet below the view range.</summary>
    private const double FloorReach = 4;

    /// <summary>Revit's collector may pass what a crop cuts off, and does not say how much. This one passes what is this near.</summary>
    private const double CropLeak = 3;

    public static bool Shows(Item view, Item item) => Shows(view, item, 0);

    public static bool MayShow(Item view, Item item) => Shows(view, item, CropLeak);

    /// <summary>By itself, by its category or by a filter.</summary>
    public static bool IsHidden(Item view, Item item) =>
        ViewState.Of(ViewSettings.Primary(view)).Hidden.Contains(item) || ViewState.Of(view).HiddenForNow?.Contains(item) == true
        || ViewSettings.Hides(view, item.Category)
        || ViewState.Of(ViewSettings.Source(view, VIS_GRAPHICS_FILTERS)).Filters
            .Any(applied => !applied.IsVisible && applied.Filter.State.Detail<RuleFilter>()!.Passes(item));

    public static IEnumerable<Item> In(Item view) =>
        view.Model.Items.Of(view.Model.Items.Kinds.Where(kind => !kind.IsType).ToList()).Where(item => Shows(view, item));

    public static bool IsCropped(Item view) => view.State.Value(VIEWER_CROP_REGION) is 1;

    /// <summary>In feet on paper: the crop region, or else all that it shows of the model.</summary>
    public static PlanBox OnPaper(Item view)
    {
        var state = ViewState.Of(view);
        if (state.Type == ViewType.DrawingSheet) return Sheets.Outline(view);
        if (!state.IsDrawing || state.IsTemplate) return default;
        var face = IsCropped(view) ? state.Crop.Face : Extent(view, state);
        double scale = ViewSettings.Read(view, VIEW_SCALE);
        return new(face.West / scale, face.South / scale, face.East / scale, face.North / scale);
    }

    private static PlanBox Extent(Item view, ViewState state) => state.SectionBox?.In(state.Crop.Axes).Face
        ?? PlanBox.Around(In(view).Select(BoxOf).OfType<FramedBox>().Select(box => box.In(state.Crop.Axes))
            .SelectMany(box => new[] { box.Min, box.Max })) ?? default;

    private static FramedBox? BoxOf(Item item) => Shapes.BoxOf(item) is { } box ? new(Axes.World, box.Min, box.Max) : null;

    private static bool Shows(Item view, Item item, double leak) =>
        (item.State.OwnerView is { } owner ? owner == ViewSettings.Primary(view) : IsInReach(view, item, leak)) && !IsHidden(view, item);

    private static bool IsInReach(Item view, Item item, double leak)
    {
        var state = ViewState.Of(view);
        if (!state.ShowsModel || item.Kind.IsType) return false;
        if (item.Is<Level>()) return !state.IsPlan;
        if (item.Is<Grid>()) return state.Type != ViewType.ThreeD;
        if (item.Kind.IsRoom && state.Type == ViewType.ThreeD) return false;
        if (BoxOf(item) is not { } box)
        {
            return !item.Kind.IsRoom && item.State.Level is { } level && (!state.IsPlan || level == state.Level);
        }

        var seen = box.In(state.Crop.Axes);
        var (west, south, east, north) = state.Crop.Face;
        if (IsCropped(view) && !seen.Face.Meets(new PlanBox(west - leak, south - leak, east + leak, north + leak))) return false;
        return state.IsPlan ? IsInRange(view, item, box)
            : state.Type != ViewType.ThreeD ? seen.MeetsInDepth(state.Crop)
            : state.SectionBox is not { } cut
                || (box.In(cut.Axes) is var inside && inside.Face.Meets(cut.Face) && inside.MeetsInDepth(cut));
    }

    private static bool IsInRange(Item view, Item item, FramedBox box)
    {
        var (state, range) = (ViewState.Of(view), ViewState.Of(ViewSettings.Source(view, PLAN_VIEW_RANGE)).Range);
        var (bottom, top) = (box.Min.Z - state.Level!.State.Elevation, box.Max.Z - state.Level.State.Elevation);
        if (item.Kind.IsRoom && top - bottom < Plan.ShortCurve) return item.State.Level == state.Level;
        if (state.Type == ViewType.CeilingPlan) return top >= range.Cut && bottom < range.Top - Plan.Vertex;
        var ceiling = item.Category is OST_Windows or OST_Casework or OST_GenericModel ? range.Top : range.Cut;
        return bottom <= ceiling && (item.Category is OST_Floors or OST_Roofs or OST_Stairs or OST_Ramps
            ? top > range.Bottom - FloorReach
            : top > range.Bottom + Plan.Vertex || bottom > range.Bottom - Plan.Vertex);
    }
}
