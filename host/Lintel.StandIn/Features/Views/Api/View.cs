#nullable disable
using static Autodesk.Revit.DB.BuiltInParameter;

namespace Autodesk.Revit.DB;

public partial class View : Element
{
    internal View(Item item) : base(item) { }

    public ViewType ViewType => Own.Type;

    public bool IsTemplate => Own.IsTemplate;

    public bool CanBePrinted => !IsTemplate && ViewType != ViewType.Schedule && this is not ViewSheet { IsPlaceholder: true };

    public string Title =>
        this is ViewSheet sheet ? $"Sheet: {sheet.SheetNumber} - {Name}" : $"{State.Type?.State.FamilyName ?? "Schedule"}: {Name}";

    public Level GenLevel => (Level)Own.Level?.Wrap();

    public XYZ Origin => Own.Crop.Axes.Origin;

    public XYZ RightDirection => Own.Crop.Axes.X;

    public XYZ UpDirection => Own.Crop.Axes.Y;

    public XYZ ViewDirection => Own.Crop.Axes.Z;

    public BoundingBoxUV Outline => Sight.OnPaper(Item) is var box ? new(box.West, box.South, box.East, box.North) : null;

    public int Scale
    {
        get => Own.IsDrawing ? ViewSettings.Read(Item, VIEW_SCALE) : 1;
        set => ViewSettings.Write(
            Item, VIEW_SCALE, IsValidViewScale(value)
                ? value
                : throw Refusal.Argument("The scale must be from 1 to 24,000.", nameof(value)));
    }

    public ViewDetailLevel DetailLevel
    {
        get => (ViewDetailLevel)ViewSettings.Read(Item, VIEW_DETAIL_LEVEL);
        set => ViewSettings.Write(Item, VIEW_DETAIL_LEVEL, (int)Defined(value));
    }

    public DisplayStyle DisplayStyle
    {
        get => Own.IsDrawing ? (DisplayStyle)ViewSettings.Read(Item, MODEL_GRAPHICS_STYLE) : DisplayStyle.Wireframe;
        set => ViewSettings.Write(Item, MODEL_GRAPHICS_STYLE, ViewType == ViewType.DraftingView && value > DisplayStyle.HLR
            ? throw Refusal.Argument("A drafting view can only be Wireframe or HLR.", nameof(value))
            : (int)Defined(value));
    }

    public ViewDiscipline Discipline
    {
        get => HasViewDiscipline()
            ? (ViewDiscipline)ViewSettings.Read(Item, VIEW_DISCIPLINE)
            : throw Refusal.Operation("The view has no discipline.");
        set => ViewSettings.Write(Item, VIEW_DISCIPLINE, (int)Defined(value));
    }

    /// <summary>As in Revit, the transform of a box that is set is ignored.</summary>
    public BoundingBoxXYZ CropBox
    {
        get => Own is { ShowsModel: true, IsTemplate: false } ? Own.Crop.ToApi() : null;
        set => Change(view => view is { ShowsModel: true, IsTemplate: false } && !FramedBox.Of(Refusal.NotNull(value)).IsEmpty
            ? view with { Crop = view.Crop with { Min = value.Min, Max = value.Max } }
            : throw Refusal.Operation("The crop box of this view cannot be set so."));
    }

    public bool CropBoxActive
    {
        get => Sight.IsCropped(Item);
        set => SetCropFlag(VIEWER_CROP_REGION, value);
    }

    public bool CropBoxVisible
    {
        get => State.Value(VIEWER_CROP_REGION_VISIBLE) is 1;
        set => SetCropFlag(VIEWER_CROP_REGION_VISIBLE, value);
    }

    public ElementId ViewTemplateId
    {
        get => ElementId.Of(ViewSettings.TemplateOf(Item));
        set => ViewSettings.SetTemplate(
            Item, IsValidViewTemplate(value)
                ? Item.Model.Find(value)
                : throw Refusal.Argument("That is no template for this view.", nameof(value)));
    }

    internal ViewState Own => ViewState.Of(Item);

    public static bool IsValidViewScale(int viewScale) => viewScale is >= 1 and <= 24_000;

    public bool HasDetailLevel() => Own.IsDrawing;

    public bool HasDisplayStyle() => Own.IsDrawing;

    public bool HasViewDiscipline() => Own.IsDrawing;

    public bool CanModifyDetailLevel() => CanModify(VIEW_DETAIL_LEVEL);

    public bool CanModifyDisplayStyle() => CanModify(MODEL_GRAPHICS_STYLE);

    public bool CanModifyViewDiscipline() => CanModify(VIEW_DISCIPLINE);

    public bool IsValidViewTemplate(ElementId templateId) => Refusal.NotNull(templateId) == ElementId.InvalidElementId
        || (Own is { IsDrawing: true, IsTemplate: false } && Document.GetElement(templateId) is View { IsTemplate: true });

    public void ApplyViewTemplateParameters(View otherView) =>
        ViewSettings.ApplyOnce(Item, Item.Model.Require(otherView, nameof(otherView)));

    public IList<ElementId> GetTemplateParameterIds() => [.. ViewSettings.OfTemplate(Item).Select(setting => new ElementId(setting))];

    public ICollection<ElementId> GetNonControlledTemplateParameterIds() => [.. Own.Uncontrolled.Select(setting => new ElementId(setting))];

    public void SetNonControlledTemplateParameterIds(ICollection<ElementId> newSet) =>
        Change(view => view with { Uncontrolled = [.. Refusal.NotNull(newSet).Select(id => (BuiltInParameter)id.Value)] });

    public ElementId GetPrimaryViewId() => ElementId.Of(Own.Primary);

    public ICollection<ElementId> GetDependentViewIds() =>
        ElementId.Of(Item.Model.Items.ReferrersOf(Item).Where(other => other.State.Detail<ViewState>()?.Primary == Item));

    public bool CanViewBeDuplicated(ViewDuplicateOption duplicateOption) => !IsTemplate
        && (duplicateOption == ViewDuplicateOption.AsDependent ? Own.ShowsModel && ViewType != ViewType.ThreeD
            : Own.IsDrawing || (ViewType == ViewType.Schedule && duplicateOption == ViewDuplicateOption.Duplicate));

    public ElementId Duplicate(ViewDuplicateOption duplicateOption) => CanViewBeDuplicated(duplicateOption)
        ? ElementId.Of(Views.Duplicate(Item, duplicateOption))
        : throw Refusal.Operation("The view cannot be duplicated.");

    internal void Change(Func<ViewState, ViewState> change) => ViewState.Change(Item, change);

    private static T Defined<T>(T value) where T : struct, Enum =>
        !Enum.IsDefined(value) ? throw Refusal.OutOfRange("The value is not a member of its enumeration.", nameof(value))
        : value.Equals(default(T)) ? throw Refusal.Argument("The value cannot be Undefined.", nameof(value))
        : value;

    private bool CanModify(BuiltInParameter setting) => Own.IsDrawing && !ViewSettings.IsControlled(Item, setting);

    private void SetCropFlag(BuiltInParameter flag, bool isOn) =>
        Item.Change(state => Own.ShowsModel ? state.With(flag, isOn ? 1 : 0) : throw Refusal.Operation("The view cannot be cropped."));
}

public partial class ViewFamilyType : ElementType
{
    internal ViewFamilyType(Item item) : base(item) { }

    public ViewFamily ViewFamily => Views.FamilyOf(Item);
}

public partial class FilteredElementCollector
{
    public FilteredElementCollector(Document document, ElementId viewId) : this(document)
    {
        var view = IsViewValidForElementIteration(document, viewId)
            ? document.Model.Find(viewId)
            : throw Refusal.Argument("The id is not that of a view whose elements can be listed.", nameof(viewId));
        WherePasses(new ElementQuickFilter(
            kind => kind.IsType ? false : null,
            ViewState.Of(view).Type == ViewType.Schedule ? ScheduleTable.ElementsIn(view).Contains : item => Sight.MayShow(view, item),
            false));
    }

    public static bool IsViewValidForElementIteration(Document document, ElementId viewId) =>
        Refusal.NotNull(document).GetElement(viewId) is View { IsTemplate: false } and not ViewSheet { IsPlaceholder: true };

    public FilteredElementCollector OwnedByView(ElementId viewId) => WherePasses(new ElementOwnerViewFilter(viewId));
}

public class ElementOwnerViewFilter(ElementId viewId, bool inverted)
    : ElementQuickFilter(_ => null, item => ElementId.Of(item.State.OwnerView) == viewId, inverted)
{
    public ElementOwnerViewFilter(ElementId viewId) : this(viewId, false) { }
}
