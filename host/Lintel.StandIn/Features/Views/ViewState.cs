using System.Collections.Immutable;

namespace Lintel.StandIn;

/// <summary>What a view holds beside its parameters.</summary>
internal sealed record ViewState(ViewType Type)
{
    public bool IsTemplate { get; init; }
    public Item? Template { get; init; }
    public Item? Level { get; init; }

    /// <summary>The view that a dependent one takes its settings and annotation from.</summary>
    public Item? Primary { get; init; }

    /// <summary>The parameters that a template leaves to its views.</summary>
    public ImmutableHashSet<BuiltInParameter> Uncontrolled { get; init; } = [];

    public FramedBox Crop { get; init; } = new(Axes.World, new(-100, -100, -100), new(100, 100, 100));
    public FramedBox? SectionBox { get; init; }
    public ViewRange Range { get; init; } = ViewRange.OfFloorPlan;

    public ImmutableHashSet<Item> Hidden { get; init; } = [];
    public ImmutableHashSet<BuiltInCategory> HiddenCategories { get; init; } = [];
    public ImmutableDictionary<Item, Graphics> Overrides { get; init; } = ImmutableDictionary<Item, Graphics>.Empty;
    public ImmutableList<AppliedFilter> Filters { get; init; } = [];

    /// <summary>Null unless Temporary Hide/Isolate is on.</summary>
    public ImmutableHashSet<Item>? HiddenForNow { get; init; }

    public bool IsPlan => Type is ViewType.FloorPlan or ViewType.CeilingPlan or ViewType.EngineeringPlan;

    public bool ShowsModel => IsPlan || Type is ViewType.Section or ViewType.Elevation or ViewType.ThreeD;

    public bool IsDrawing => ShowsModel || Type is ViewType.DraftingView or ViewType.Legend;

    /// <summary>A view that has none of its own is a schedule.</summary>
    public static ViewState Of(Item view) => view.State.Detail<ViewState>() ?? new(ViewType.Schedule);

    public static void Change(Item view, Func<ViewState, ViewState> change) => view.Change(state => state.WithDetail(change(Of(view))));
}

/// <summary>Heights above a plan's own level.</summary>
internal sealed record ViewRange(double Bottom, double Cut, double Top)
{
    public static readonly ViewRange OfFloorPlan = new(0, BuildingValues.Feet(1200), BuildingValues.Feet(2300));
}

internal sealed record AppliedFilter(Item Filter, Graphics Graphics, bool IsVisible);

/// <summary>Overrides. A colour is 0xRRGGBB, and null overrides nothing.</summary>
internal sealed record Graphics
{
    public static readonly Graphics None = new();

    public int? Line { get; init; }
    public int? CutLine { get; init; }
    public int? Surface { get; init; }
    public int? Cut { get; init; }
    public long SurfacePattern { get; init; } = -1;
    public long CutPattern { get; init; } = -1;
    public bool IsHalftone { get; init; }
    public int Transparency { get; init; }
}

internal sealed record RuleFilter(BuiltInCategory[] Categories, ElementFilter Rules)
{
    public static readonly ItemKind Kind = new(BuiltInCategory.INVALID, typeof(ParameterFilterElement));

    public bool Passes(Item item) => Categories.Contains(item.Category) && Rules.Passes(item);
}
