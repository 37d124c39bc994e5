#nullable disable
namespace Autodesk.Revit.DB;

public partial class ViewPlan : View
{
    internal ViewPlan(Item item) : base(item) { }

    public static ViewPlan Create(Document document, ElementId viewFamilyTypeId, ElementId levelId)
    {
        var model = Model.ToEdit(document);
        var type = Views.RequireType(model, viewFamilyTypeId, ViewFamily.FloorPlan, ViewFamily.CeilingPlan, ViewFamily.StructuralPlan);
        var level = model.Require<Level>(levelId, nameof(levelId));
        var view = Views.FamilyOf(type) switch
        {
            ViewFamily.CeilingPlan => new ViewState(ViewType.CeilingPlan) { Range = UpToNextLevel(level) },
            ViewFamily.StructuralPlan => new(ViewType.EngineeringPlan),
            _ => new(ViewType.FloorPlan),
        };
        var names = Enumerable.Range(0, int.MaxValue).Select(count => count == 0 ? level.Name : $"{level.Name}({count})");
        return (ViewPlan)Views.Add<ViewPlan>(type, view with { Level = level }, names).Wrap();
    }

    public PlanViewRange GetViewRange() =>
        new(ViewState.Of(ViewSettings.Source(Item, BuiltInParameter.PLAN_VIEW_RANGE)).Range, ElementId.Of(Own.Level));

    public void SetViewRange(PlanViewRange planViewRange)
    {
        var range = Refusal.NotNull(planViewRange).Range;
        if (range.Bottom > range.Cut || range.Cut > range.Top)
        {
            throw Refusal.Argument("The view range is not valid.", nameof(planViewRange));
        }
        ViewState.Change(ViewSettings.Primary(Item), view => view with { Range = range });
    }

    private static ViewRange UpToNextLevel(Item level)
    {
        var cut = ViewRange.OfFloorPlan.Top;
        var rises = level.Model.Items.Of(BuiltInCategory.OST_Levels).Select(other => other.State.Elevation - level.State.Elevation);
        return new(cut, cut, rises.Where(rise => rise > cut).DefaultIfEmpty(BuildingValues.Feet(4000)).Min());
    }
}

/// <summary>Every plane is measured from the plan's own level, and the view depth is its bottom.</summary>
public partial class PlanViewRange
{
    private readonly ElementId level;

    internal PlanViewRange(ViewRange range, ElementId level) => (Range, this.level) = (range, level);

    internal ViewRange Range { get; private set; }

    public ElementId GetLevelId(PlanViewPlane planViewPlane) => level;

    public double GetOffset(PlanViewPlane planViewPlane) =>
        planViewPlane switch { PlanViewPlane.CutPlane => Range.Cut, PlanViewPlane.TopClipPlane => Range.Top, _ => Range.Bottom };

    public void SetOffset(PlanViewPlane planViewPlane, double offset) => Range = planViewPlane switch
    {
        PlanViewPlane.CutPlane => Range with { Cut = Refusal.Finite(offset) },
        PlanViewPlane.TopClipPlane => Range with { Top = Refusal.Finite(offset) },
        PlanViewPlane.BottomClipPlane => Range with { Bottom = Refusal.Finite(offset) },
        _ => throw Refusal.Lacks("set a view depth or underlay apart from the bottom of the view range"),
    };
}

public partial class View3D : View
{
    // From above and the south-east, as Revit's default 3D view is.
    private static readonly Axes Isometric =
        new(XYZ.Zero, new XYZ(1, 1, 0).Normalize(), new XYZ(-1, 1, 2).Normalize(), new XYZ(1, -1, 1).Normalize());

    internal View3D(Item item) : base(item) { }

    public bool IsPerspective => false;

    public bool IsSectionBoxActive
    {
        get => Own.SectionBox is not null;
        set => Change(view => view with { SectionBox = value ? FramedBox.Of(GetSectionBox()) : null });
    }

    public static View3D CreateIsometric(Document document, ElementId viewFamilyTypeId)
    {
        var type = Views.RequireType(Model.ToEdit(document), viewFamilyTypeId, ViewFamily.ThreeDimensional);
        var view = new ViewState(ViewType.ThreeD);
        return (View3D)Views.Add<View3D>(type, view with { Crop = view.Crop with { Axes = Isometric } }, Views.Counted("3D View")).Wrap();
    }

    public BoundingBoxXYZ GetSectionBox() => Own.SectionBox?.ToApi() ?? throw Refusal.Lacks("give a section box that was never set");

    public void SetSectionBox(BoundingBoxXYZ boundingBoxXYZ)
    {
        var box = FramedBox.Of(Refusal.NotNull(boundingBoxXYZ));
        if (IsTemplate) throw Refusal.Operation("A template has no section box.");
        if (box.IsEmpty || box.Max.Z <= box.Min.Z) throw Refusal.Argument("The box is empty.", nameof(boundingBoxXYZ));
        Change(view => view with { SectionBox = box });
    }
}

public partial class ViewSection : View
{
    internal ViewSection(Item item) : base(item) { }

    /// <summary>It looks along the box's Z, from the box's least Z.</summary>
    public static ViewSection CreateSection(Document document, ElementId viewFamilyTypeId, BoundingBoxXYZ sectionBox)
    {
        var type = Views.RequireType(Model.ToEdit(document), viewFamilyTypeId, ViewFamily.Section);
        var box = FramedBox.Of(Refusal.NotNull(sectionBox));
        if (!box.Axes.IsSquare || box.IsEmpty || box.Max.Z - box.Min.Z < Plan.ShortCurve)
        {
            throw Refusal.Argument("The box needs square axes of unit length, and a width, height and depth.", nameof(sectionBox));
        }

        var toViewer = -box.Axes.Z;
        var frame = new Axes(box.Axes.InModel(new(0, 0, box.Min.Z)), box.Axes.Y.CrossProduct(toViewer), box.Axes.Y, toViewer);
        return (ViewSection)Views.Add<ViewSection>(type, new(ViewType.Section) { Crop = box.In(frame) }, Views.Counted("Section")).Wrap();
    }
}

public partial class ViewDrafting : View
{
    internal ViewDrafting(Item item) : base(item) { }

    public static ViewDrafting Create(Document document, ElementId viewFamilyTypeId) => (ViewDrafting)Views.Add<ViewDrafting>(
        Views.RequireType(Model.ToEdit(document), viewFamilyTypeId, ViewFamily.Drafting),
        new(ViewType.DraftingView),
        Views.Counted("Drafting")).Wrap();
}
