using System.Globalization;
using static Autodesk.Revit.DB.BuiltInCategory;
using static Autodesk.Revit.DB.BuiltInParameter;

namespace Lintel.StandIn;

internal sealed record SheetState(bool IsPlaceholder, Item[] Revisions);

internal sealed record ViewportState(Item View, XYZ Centre)
{
    public ViewportRotation Rotation { get; init; }
}

/// <summary>Sheets, with their title blocks and viewports. Lengths are feet on paper.</summary>
internal static class Sheets
{
    public static readonly ItemKind Kind = new(OST_Sheets, typeof(ViewSheet));
    public static readonly ItemKind TitleBlockKind = new(OST_TitleBlocks, typeof(FamilyInstance));
    public static readonly ItemKind TitleBlockTypeKind = new(OST_TitleBlocks, typeof(FamilySymbol));
    public static readonly ItemKind ViewportKind = new(OST_Viewports, typeof(Viewport));
    public static readonly ItemKind ViewportTypeKind = new(BuiltInCategory.INVALID, typeof(ElementType));

    /// <summary>Revit's viewport is this much larger than its view on every side.</summary>
    private const double Rim = 0.01;

    public static SheetState StateOf(Item sheet) => sheet.State.Detail<SheetState>()!;

    public static ViewportState PortOf(Item viewport) => viewport.State.Detail<ViewportState>()!;

    public static string NumberOf(Item sheet) => (string)sheet.State.Value(SHEET_NUMBER)!;

    public static Item Add(Model model, bool isPlaceholder)
    {
        var taken = model.Items.Of(Kind).Select(NumberOf).ToHashSet();
        var last = model.Items.Of(Kind).Select(NumberOf).LastOrDefault() ?? "A100";
        var stem = last.TrimEnd("0123456789".ToCharArray());
        var number = Enumerable.Range(
            int.TryParse(last.AsSpan(stem.Length), CultureInfo.InvariantCulture, out var count) ? count % 1_000_000 : 0, taken.Count + 1)
            .Select(before => stem + (before + 1).ToString(CultureInfo.InvariantCulture)).First(one => !taken.Contains(one));
        return model.Add(Kind, new ItemState { Name = "Unnamed" }.With(SHEET_NUMBER, number).With(SHEET_SCHEDULED, 1)
            .WithDetail(new ViewState(ViewType.DrawingSheet)).WithDetail(new SheetState(isPlaceholder, [])));
    }

    public static void Renumber(Item sheet, string sheetNumber)
    {
        sheet.Model.History.RequireTransaction();
        Views.RequireValid(sheetNumber, nameof(sheetNumber));
        if (sheet.Model.Items.Of(Kind)
            .Any(other => other != sheet && NumberOf(other).Equals(sheetNumber, StringComparison.OrdinalIgnoreCase)))
        {
            throw Refusal.Argument($"The sheet number {sheetNumber} is already in use.", nameof(sheetNumber));
        }

        sheet.Change(state => state.With(SHEET_NUMBER, sheetNumber));
    }

    /// <summary>Null for the invalid id, which asks for a sheet with none.</summary>
    public static Item? TitleBlockType(Model model, ElementId titleBlockTypeId) =>
        Refusal.NotNull(titleBlockTypeId) == ElementId.InvalidElementId ? null
        : model.Find(titleBlockTypeId) is { } type && type.Kind == TitleBlockTypeKind ? type
        : throw Refusal.Argument("The id is not that of a title block type.", nameof(titleBlockTypeId));

    public static void AddTitleBlock(Item sheet, Item? type)
    {
        if (type is null) return;
        Retyping.Activate(type);
        sheet.Model.Add(TitleBlockKind, new ItemState { Type = type, OwnerView = sheet, Point = XYZ.Zero });
    }

    public static IEnumerable<Item> ViewportsOn(Item sheet) => Views.OwnedBy(sheet).Where(item => item.Kind == ViewportKind);

    public static IEnumerable<Item> ViewportsOf(Item view) =>
        view.Model.Items.ReferrersOf(view).Where(item => item.Kind == ViewportKind && PortOf(item).View == view);

    /// <summary>Only a legend may be on several sheets.</summary>
    public static bool Takes(Item? sheet, Item? view) =>
        sheet?.Kind == Kind && !StateOf(sheet).IsPlaceholder
        && view is not null && Views.IsView(view.Kind) && ViewState.Of(view) is { IsDrawing: true, IsTemplate: false } state
        && !ViewportsOf(view).Any(viewport => state.Type != ViewType.Legend || viewport.State.OwnerView == sheet);

    public static Item AddViewport(Item sheet, Item view, XYZ centre)
    {
        var taken = ViewportsOn(sheet).Select(other => other.State.Value(VIEWPORT_DETAIL_NUMBER)).ToHashSet();
        var number = Enumerable.Range(1, taken.Count + 1).Select(one => one.ToString(CultureInfo.InvariantCulture))
            .First(one => !taken.Contains(one));
        var state = new ItemState { Type = sheet.Model.Items.Of(ViewportTypeKind)[0], OwnerView = sheet, Needs = [view] };
        var viewport = sheet.Model.Add(
            ViewportKind, state.With(VIEWPORT_DETAIL_NUMBER, number).WithDetail(new ViewportState(view, centre.AtHeight(0))));
        sheet.Touch();
        view.Touch();
        return viewport;
    }

    public static PlanBox BoxOf(Item item)
    {
        if (item.Kind == TitleBlockKind)
        {
            var (corner, type) = (item.State.Point!, item.State.Type!.State);
            return new(corner.X, corner.Y, corner.X + type.Number(SHEET_WIDTH)!.Value, corner.Y + type.Number(SHEET_HEIGHT)!.Value);
        }

        var (view, centre) = PortOf(item);
        var drawn = Sight.OnPaper(view);
        var (across, up) = ((drawn.East - drawn.West) / 2 + Rim, (drawn.North - drawn.South) / 2 + Rim);
        if (PortOf(item).Rotation != ViewportRotation.None) (across, up) = (up, across);
        return new(centre.X - across, centre.Y - up, centre.X + across, centre.Y + up);
    }

    /// <summary>The view's title, under the lower left corner.</summary>
    public static PlanBox LabelOf(Item viewport)
    {
        var box = BoxOf(viewport);
        return new(box.West, box.South - BuildingValues.Feet(12), Math.Min(box.East, box.West + BuildingValues.Feet(80)), box.South);
    }

    public static PlanBox Outline(Item sheet) => PlanBox.Around(
        Views.OwnedBy(sheet).Select(item => item.Wrap().get_BoundingBox((View)sheet.Wrap())).OfType<BoundingBoxXYZ>()
            .SelectMany(box => new[] { box.Min, box.Max })) ?? default;

    /// <summary>In the order of the project's sequence.</summary>
    public static Item[] RevisionsOn(Item sheet) =>
    [
        .. Revisions.In(sheet.Model).Intersect(StateOf(sheet).Revisions.Concat(
            ViewportsOn(sheet).Select(viewport => PortOf(viewport).View).Append(sheet).SelectMany(AnnotationFeature.RevisionsCloudedIn))),
    ];
}

internal static class Revisions
{
    public static readonly ItemKind Kind = new(OST_Revisions, typeof(Revision));

    public static Item[] In(Model model) => model.Items.Of(Kind);

    public static int SequenceOf(Item revision) => Array.IndexOf(In(revision.Model), revision) + 1;

    public static string NumberOf(Item revision) => SequenceOf(revision).ToString(CultureInfo.InvariantCulture);

    public static bool IsIssued(Item revision) => revision.State.Value(PROJECT_REVISION_REVISION_ISSUED) is 1;

    public static Item Add(Model model)
    {
        var revision = model.Add(Kind, new ItemState().With(PROJECT_REVISION_REVISION_ISSUED, 0));
        Write(revision, PROJECT_REVISION_REVISION_DATE, $"Date {NumberOf(revision)}");
        Write(revision, PROJECT_REVISION_REVISION_DESCRIPTION, $"Revision {NumberOf(revision)}");
        return revision;
    }

    public static void Write(Item revision, BuiltInParameter parameter, string text)
    {
        if (IsIssued(revision)) throw Refusal.Operation("A revision that has been issued cannot be changed.");
        revision.Change(state => state.With(parameter, Refusal.NotNull(text)));
        revision.Change(state => state with { Name = $"Seq. {NumberOf(revision)} - {state.Value(PROJECT_REVISION_REVISION_DESCRIPTION)}" });
    }
}
