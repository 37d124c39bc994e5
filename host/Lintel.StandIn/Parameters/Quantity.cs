using static Autodesk.Revit.DB.BuiltInParameter;

namespace Lintel.StandIn;

/// <summary>
/// A length, area or volume that follows edits. The building's own figure knows of joins and cuts that our formulas do not,
/// so it stands while the sizes that it came with stand, and is afterwards corrected by what changed.
/// </summary>
internal sealed record Quantity(double Given, double?[]? GivenSizes)
{
    /// <summary>For an element made here, of which the formula is the whole truth.</summary>
    public static readonly Quantity ByFormula = new(0, null);

    private sealed record Rule(Func<Item, double?[]> Sizes, Func<double?[], double?> Formula, bool Scales = false);

    private static readonly Rule AxisLength = new(item => [item.State.Axis?.Length], sizes => sizes[0]);
    private static readonly Rule ColumnLength = new(item => [item.State.Height(item.Kind)], sizes => sizes[0]);
    private static readonly Rule WallArea = new(WallSizes, sizes => sizes[0] * sizes[1] - sizes[2]);

    private static readonly Rule LayerVolume =
        new(item => [AreaOf(item), item.State.Thickness()], sizes => sizes[0] * sizes[1], Scales: true);

    // A section's area is never known, so only a given volume can follow the length.
    private static readonly Rule MemberVolume = new(
        item => [Read(item, INSTANCE_LENGTH_PARAM) ?? item.State.Axis?.Length ?? item.State.Height(item.Kind)], _ => null, Scales: true);

    // Each may rest on those before it.
    private static readonly BuiltInParameter[] Followed =
        [CURVE_ELEM_LENGTH, INSTANCE_LENGTH_PARAM, HOST_AREA_COMPUTED, HOST_VOLUME_COMPUTED];

    public static double? Read(Item item, BuiltInParameter parameter) => item.State.Value(parameter) switch
    {
        Quantity quantity => quantity.Follow(item, RuleFor(item.Kind, parameter)!),
        var plain => plain as double?,
    };

    /// <summary>Notes the sizes that an element's given figures came with. The whole building must be loaded by then.</summary>
    public static void Anchor(Item item, Dictionary<long, object?> values)
    {
        foreach (var parameter in Followed)
        {
            if (item.State.Number(parameter) is { } given && RuleFor(item.Kind, parameter) is { } rule)
            {
                values[(long)parameter] = new Quantity(given, rule.Sizes(item));
            }
        }
    }

    /// <summary>Gives up a volume that nothing can correct, after a change of type.</summary>
    public static ItemState WithoutGivenVolume(ItemState state) =>
        state.Value(HOST_VOLUME_COMPUTED) is null ? state : state.With(HOST_VOLUME_COMPUTED, ByFormula);

    private static Rule? RuleFor(ItemKind kind, BuiltInParameter parameter) => parameter switch
    {
        CURVE_ELEM_LENGTH or INSTANCE_LENGTH_PARAM => kind.IsColumn ? ColumnLength : AxisLength,
        HOST_AREA_COMPUTED when kind.Class == typeof(Wall) => WallArea,
        HOST_VOLUME_COMPUTED => kind.Class == typeof(FamilyInstance) ? MemberVolume : LayerVolume,
        _ => null,
    };

    private static double? AreaOf(Item item) =>
        Read(item, HOST_AREA_COMPUTED) ?? (item.Is<Wall>() ? WallArea.Formula(WallSizes(item)) : null);

    // The count is there so that an opening of unknown size still makes the area stale.
    private static double?[] WallSizes(Item wall)
    {
        var openings = wall.Model.Items.HostedBy(wall).Where(hosted => hosted.Kind.IsOpening)
            .Select(opening => opening.State.Size(FAMILY_WIDTH_PARAM) * opening.State.Size(FAMILY_HEIGHT_PARAM)).ToList();
        var length = Read(wall, CURVE_ELEM_LENGTH) ?? wall.State.Axis?.Length;
        return [length, wall.State.Height(wall.Kind), openings.Contains(null) ? null : openings.Sum(), openings.Count];
    }

    // Wide enough for the rounding of a move in a model that lies far from its origin.
    private static bool Same(double? a, double? b) => a == b || a - b is > -1e-6 and < 1e-6;

    private double? Follow(Item item, Rule rule)
    {
        var sizes = rule.Sizes(item);
        if (GivenSizes is null) return NotNegative(rule.Formula(sizes));

        if (GivenSizes.AsSpan().SequenceEqual(sizes)) return Given;
        var changed = GivenSizes.Zip(sizes).Where(size => !Same(size.First, size.Second)).ToList();
        if (changed.Count == 0) return Given;
        var corrected = rule.Scales
            ? changed.Aggregate((double?)Given, (value, size) => size.First > 0 ? value * size.Second / size.First : null)
            : Given + rule.Formula(sizes) - rule.Formula(GivenSizes);
        return NotNegative(corrected) ?? NotNegative(rule.Formula(sizes));

        static double? NotNegative(double? value) => value >= 0 ? value : null;
    }
}
