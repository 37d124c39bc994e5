using static Autodesk.Revit.DB.BuiltInCategory;
using static Autodesk.Revit.DB.BuiltInParameter;

namespace Lintel.StandIn;

/// <summary>Makes, names and copies views.</summary>
internal static class Views
{
    public static readonly ItemKind TypeKind = new(BuiltInCategory.INVALID, typeof(ViewFamilyType));

    public static bool IsView(ItemKind kind) => kind.Class.IsAssignableTo(typeof(View));

    /// <summary>With templates, sheets and schedules.</summary>
    public static IEnumerable<Item> In(Model model) => model.Items.Of(model.Items.Kinds.Where(IsView).ToList());

    public static ViewFamily FamilyOf(Item type) => type.State.Detail<ViewTypeState>()!.Family;

    /// <summary>The oldest of its family.</summary>
    public static Item DefaultType(Model model, ElementTypeGroup group)
    {
        var family = group switch
        {
            ElementTypeGroup.ViewType3D => ViewFamily.ThreeDimensional,
            ElementTypeGroup.ViewTypeStructuralPlan => ViewFamily.StructuralPlan,
            ElementTypeGroup.ViewTypeFloorPlan => ViewFamily.FloorPlan,
            ElementTypeGroup.ViewTypeCeilingPlan => ViewFamily.CeilingPlan,
            ElementTypeGroup.ViewTypeSection => ViewFamily.Section,
            _ => throw Refusal.Lacks("give this default type"),
        };
        return model.Items.Of(TypeKind).First(type => FamilyOf(type) == family);
    }

    public static Item RequireType(Model model, ElementId viewFamilyTypeId, params ViewFamily[] families) =>
        model.Find(viewFamilyTypeId) is { } type && type.Kind == TypeKind && families.Contains(FamilyOf(type))
            ? type
            : throw Refusal.Argument($"The view family type is not one of {string.Join(", ", families)}.", nameof(viewFamilyTypeId));

    public static Item Add<T>(Item type, ViewState view, IEnumerable<string> names) where T : View
    {
        var state = new ItemState { Name = FreeName(type.Model, view, names), Type = type, Needs = view.Level is { } level ? [level] : [] }
            .With(VIEW_SCALE, 100).With(VIEW_DETAIL_LEVEL, (int)ViewDetailLevel.Coarse).With(MODEL_GRAPHICS_STYLE, (int)DisplayStyle.HLR)
            .With(VIEW_DISCIPLINE, (int)ViewDiscipline.Architectural)
            .With(VIEWER_CROP_REGION, view.Type == ViewType.Section ? 1 : 0).With(VIEWER_CROP_REGION_VISIBLE, view.IsPlan ? 0 : 1);
        return type.Model.Add(new(OST_Views, typeof(T)), state.WithDetail(view));
    }

    public static IEnumerable<string> Counted(string stem) => Enumerable.Range(1, int.MaxValue - 1).Select(number => $"{stem} {number}");

    public static void RequireValid(string name, string argument)
    {
        if (string.IsNullOrWhiteSpace(Refusal.NotNull(name, argument))) throw Refusal.Argument("The text is empty.", argument);
        if (!Naming.IsValid(name)) throw Refusal.Argument($"\"{name}\" holds a prohibited character.", argument);
    }

    /// <summary>Views of different kinds may share a name, and so may sheets.</summary>
    public static void Rename(Item view, string name)
    {
        view.Model.History.RequireTransaction();
        if (name == view.Name) return;

        // Revit gives its default 3D view a name that nobody else may give.
        if (!(view.Model.IsLoading && name == "{3D}")) RequireValid(name, nameof(name));
        if (!view.Is<ViewSheet>() && NamesBeside(view.Model, ViewState.Of(view)).Contains(name))
        {
            throw Refusal.Argument($"The name \"{name}\" is already in use.", nameof(name));
        }

        view.Change(state => state with { Name = name });
    }

    public static Item Duplicate(Item view, ViewDuplicateOption option)
    {
        var (model, primary) = (view.Model, ViewSettings.Primary(view));
        var isDependent = option == ViewDuplicateOption.AsDependent;
        var crop = ViewState.Of(view).Crop;
        var own = ViewState.Of(primary) with { Crop = crop, HiddenForNow = null, Primary = isDependent ? primary : null };
        var copy = model.Add(view.Kind, primary.State.WithDetail(own) with
        {
            Name = FreeName(model, own, Counted(view.Name + (isDependent ? " - Dependent" : " Copy"))),
            Needs = isDependent ? [primary] : primary.State.Needs,
        });
        copy.Change(state => state.With(VIEWER_CROP_REGION, view.State.Value(VIEWER_CROP_REGION)));
        if (option != ViewDuplicateOption.WithDetailing) return copy;
        foreach (var detail in OwnedBy(primary))
        {
            model.Add(detail.Kind,
                detail.State with { OwnerView = copy, Needs = [.. detail.State.Needs.Select(one => one == primary ? copy : one)] });
        }

        return copy;
    }

    public static IEnumerable<Item> OwnedBy(Item view) => view.Model.Items.ReferrersOf(view).Where(item => item.State.OwnerView == view);

    private static string FreeName(Model model, ViewState view, IEnumerable<string> names)
    {
        var taken = NamesBeside(model, view);
        return names.First(name => !taken.Contains(name));
    }

    private static HashSet<string> NamesBeside(Model model, ViewState view) =>
    [
        .. In(model).Where(
            other => ViewState.Of(other) is var its && its.IsTemplate == view.IsTemplate && (its.IsTemplate || its.Type == view.Type))
            .Select(other => other.Name),
    ];
}

internal sealed record ViewTypeState(ViewFamily Family);
