using System.Text.Json.Serialization;
using static Autodesk.Revit.DB.BuiltInParameter;
using static Lintel.StandIn.BuildingValues;

namespace Lintel.StandIn;

/// <summary>Gives a model what every project has, and then the building's own views and sheets.</summary>
internal static class ViewsLoader
{
    private static readonly (ViewFamily Family, string FamilyName, string Name)[] Types =
    [
        (ViewFamily.FloorPlan, "Floor Plan", "Floor Plan"), (ViewFamily.CeilingPlan, "Ceiling Plan", "Ceiling Plan"),
        (ViewFamily.StructuralPlan, "Structural Plan", "Structural Plan"), (ViewFamily.Section, "Section", "Building Section"),
        (ViewFamily.ThreeDimensional, "3D View", "3D View"), (ViewFamily.Drafting, "Drafting View", "Detail"),
        (ViewFamily.Legend, "Legend", "Legend"),
    ];

    public static void Load(Model model, GivenViews? given)
    {
        foreach (var (family, familyName, name) in Types)
        {
            model.Add(Views.TypeKind,
                new ItemState { Name = name, FamilyName = familyName, IsActive = true }.WithDetail(new ViewTypeState(family)));
        }

        model.Add(Sheets.ViewportTypeKind, new ItemState { Name = "Title w Line", FamilyName = "Viewport", IsActive = true });
        model.Add(FillPatternElement.Kind, new ItemState { Name = "<Solid fill>" });
        foreach (var block in Listed(given?.TitleBlocks ?? [new("A1 metric", 841, 594)])) AddTitleBlockType(model, block);
        foreach (var revision in Listed(given?.Revisions ?? [])) AddRevision(model, revision);
        if (Revisions.In(model).Length == 0) Revisions.Add(model);
        if (given is null) return;

        var views = new Dictionary<string, Item>();
        foreach (var view in Listed(given.Views))
        {
            if (!views.TryAdd(view.Key, AddView(model, view, Named))) throw Invalid($"the view key \"{view.Key}\" is used twice");
        }

        foreach (var sheet in Listed(given.Sheets)) AddSheet(model, sheet, Named);
        model.ActiveView = Named(given.Active);

        Item Named(string key) => views.GetValueOrDefault(key) ?? throw Invalid($"there is no view with the key \"{key}\"");
    }

    private static void AddTitleBlockType(Model model, GivenTitleBlock block)
    {
        var family = model.Add(ItemKind.Family, new ItemState { Name = block.Name, FamilyCategory = BuiltInCategory.OST_TitleBlocks });
        var type = new ItemState { Name = block.Name, FamilyName = block.Name, Family = family };
        model.Add(Sheets.TitleBlockTypeKind, type.With(SHEET_WIDTH, Feet(block.Width)).With(SHEET_HEIGHT, Feet(block.Height)));
    }

    private static void AddRevision(Model model, GivenRevision given)
    {
        var revision = Revision.Create(model.Document);
        (revision.Description, revision.RevisionDate, revision.Issued) = (given.Description, given.Date, given.IsIssued);
    }

    private static Item AddView(Model model, GivenView given, Func<string, Item> named)
    {
        var type = model.Items.Of(Views.TypeKind).FirstOrDefault(one => Views.FamilyOf(one).ToString() == given.Family)
            ?? throw Invalid($"\"{given.Family}\" is not a family of views");
        var (document, typeId) = (model.Document, ElementId.Of(type));
        var view = Views.FamilyOf(type) switch
        {
            ViewFamily.ThreeDimensional => View3D.CreateIsometric(document, typeId),
            ViewFamily.Section => ViewSection.CreateSection(document, typeId, SectionBox(given)),
            ViewFamily.Drafting => ViewDrafting.Create(document, typeId),
            ViewFamily.Legend => (View)Views.Add<View>(type, new(ViewType.Legend), Views.Counted("Legend")).Wrap(),
            _ => ViewPlan.Create(document, typeId, new ElementId(given.Level ?? -1)),
        };
        if (given.IsTemplate)
        {
            view.Item.Change(
                state => state.WithDetail(ViewState.Of(view.Item) with { IsTemplate = true, Level = null }) with { Needs = [] });
        }
        (view.Name, view.Scale, view.DetailLevel) = (given.Name, given.Scale, given.Detail);
        foreach (var category in Listed(given.Hides ?? [])) view.SetCategoryHidden(new(BuildingValues.Category(category)), true);
        if (given.Template is { } template) view.ViewTemplateId = ElementId.Of(named(template));
        return view.Item;
    }

    private static BoundingBoxXYZ SectionBox(GivenView given)
    {
        var (start, end) = (Point(given.Cut?.Start), Point(given.Cut?.End));
        var along = (end - start).AtHeight(0);
        var frame = new Axes(start, along.Normalize(), XYZ.BasisZ, along.Normalize().CrossProduct(XYZ.BasisZ));
        return new FramedBox(frame, XYZ.Zero, new(along.GetLength(), end.Z - start.Z, Feet(given.Cut!.Depth))).ToApi();
    }

    private static void AddSheet(Model model, GivenSheet given, Func<string, Item> named)
    {
        var block = model.Items.Of(Sheets.TitleBlockTypeKind).FirstOrDefault(type => type.Name == given.TitleBlock)
            ?? throw Invalid($"there is no title block \"{given.TitleBlock}\"");
        var sheet = ViewSheet.Create(model.Document, ElementId.Of(block));
        (sheet.SheetNumber, sheet.Name) = (given.Number, given.Name);
        sheet.SetAdditionalRevisionIds(
            [.. given.Revisions.Select(sequence => ElementId.Of(Revisions.In(model).ElementAtOrDefault(sequence - 1)))]);
        sheet.Item.Change(state =>
            state.With(SHEET_DRAWN_BY, given.DrawnBy).With(SHEET_CHECKED_BY, given.CheckedBy).With(SHEET_ISSUE_DATE, given.IssueDate));
        foreach (var port in Listed(given.Viewports))
        {
            Viewport.Create(model.Document, sheet.Id, ElementId.Of(named(port.View)), new(Feet(port.X), Feet(port.Y), 0));
        }
    }
}

// web/src/studio/sample/views.ts describes these. Lengths are in mm.

internal sealed record GivenViews(
    GivenTitleBlock[] TitleBlocks, GivenRevision[] Revisions, GivenView[] Views, GivenSheet[] Sheets, string Active);

internal sealed record GivenTitleBlock(string Name, double Width, double Height);

internal sealed record GivenRevision(string Description, string Date, bool IsIssued);

internal sealed record GivenView(
    string Key, string Family, string Name, int Scale, ViewDetailLevel Detail,
    long? Level = null, GivenCut? Cut = null, bool IsTemplate = false, string? Template = null, string[]? Hides = null);

internal sealed record GivenCut(double[] Start, double[] End, double Depth);

internal sealed record GivenSheet(
    string Number, string Name, string TitleBlock, int[] Revisions, GivenViewport[] Viewports,
    string? DrawnBy = null, string? CheckedBy = null, string? IssueDate = null);

internal sealed record GivenViewport(string View, double X, double Y);

[JsonSourceGenerationOptions(
    PropertyNamingPolicy = JsonKnownNamingPolicy.CamelCase,
    RespectNullableAnnotations = true,
    RespectRequiredConstructorParameters = true,
    UseStringEnumConverter = true,
    UnmappedMemberHandling = JsonUnmappedMemberHandling.Disallow)]
[JsonSerializable(typeof(GivenViews))]
internal sealed partial class GivenViewsJson : JsonSerializerContext;
