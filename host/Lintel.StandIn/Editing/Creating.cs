using static Autodesk.Revit.DB.BuiltInCategory;
using static Autodesk.Revit.DB.BuiltInParameter;

namespace Lintel.StandIn;

/// <summary>Makes new walls, floors, roofs and family instances.</summary>
internal static class Creating
{
    private const double Farthest = 30_000;

    public static Item Wall(Segment axis, Item type, Item level, double height, double offset, bool structural)
    {
        if (height is not (> 0 and <= Farthest))
        {
            throw Refusal.OutOfRange("The height must be above 0 and at most 30,000 feet.", nameof(height));
        }
        if (offset is not (>= -Farthest and <= Farthest))
        {
            throw Refusal.OutOfRange("The offset must be within 30,000 feet.", nameof(offset));
        }

        var state = new ItemState { Type = type, Level = level, Axis = WallAxis(axis, level.State.Elevation) }
            .With(WALL_USER_HEIGHT_PARAM, height).With(WALL_BASE_OFFSET, offset).With(WALL_STRUCTURAL_SIGNIFICANT, structural ? 1 : 0)
            .With(CURVE_ELEM_LENGTH, Quantity.ByFormula).With(HOST_AREA_COMPUTED, Quantity.ByFormula)
            .With(HOST_VOLUME_COMPUTED, Quantity.ByFormula);
        return Add(type, state);
    }

    public static Segment WallAxis(Segment axis, double z) => axis.IsLevel
        ? axis.Map(point => point.AtHeight(z))
        : throw Refusal.Argument("A wall's line must be horizontal.", "curve");

    public static Item Floor(IList<CurveLoop> profile, Item type, Item level, bool structural)
    {
        var state = Slab(profile, type, level).With(FLOOR_HEIGHTABOVELEVEL_PARAM, 0.0).With(FLOOR_PARAM_IS_STRUCTURAL, structural ? 1 : 0);
        return Add(type, state.With(HOST_PERIMETER_COMPUTED, state.Outline!.Loops.SelectMany(Plan.Edges).Sum(edge => edge.Length)));
    }

    public static Item Roof(CurveLoop footprint, Item type, Item level) =>
        type.Model.Add(new(OST_Roofs, typeof(FootPrintRoof)), Slab([footprint], type, level).With(ROOF_LEVEL_OFFSET_PARAM, 0.0));

    private static ItemState Slab(IList<CurveLoop> profile, Item type, Item level)
    {
        if (Boundaries.FaultOf(profile) is { } fault) throw Refusal.Argument($"The boundary {fault}.", nameof(profile));
        var loops = Boundaries.Corners(profile).Select(loop => loop.Select(point => point.AtHeight(0)).ToArray()).ToArray();
        var area = loops.Sum(loop => Math.Abs(Plan.SignedArea(loop)) * (IsHole(loop) ? -1 : 1));
        return new ItemState { Type = type, Level = level, Outline = new(loops, []) }
            .With(HOST_AREA_COMPUTED, area).With(HOST_VOLUME_COMPUTED, Quantity.ByFormula);

        bool IsHole(XYZ[] loop) => loops.Count(other => other != loop && Plan.Encloses(other, loop[0])) % 2 == 1;
    }

    /// <summary>The point is in the model's coordinates, so its height above the level becomes the offset or the sill.</summary>
    public static Item Instance(XYZ point, Item symbol, Item? host, Item level)
    {
        RequireActive(symbol);
        var kind = ItemKind.OfElement(symbol.Category);
        var state = new ItemState { Type = symbol, Level = level, Host = host, Point = point };
        if (kind.IsOpening)
        {
            if (host is null || !host.Is<Wall>()) throw Refusal.Lacks("place a door or window anywhere but in a wall");
            var axis = host.State.Axis
                ?? throw Refusal.Lacks($"place anything in {host.Label}, because the building gave that wall no straight line");
            state = state with { Point = point - axis.Left * axis.Across(point), Rotation = axis.Angle };
        }

        if (kind.BaseOffset() is { } offset) state = state.With(offset, point.Z - level.State.Elevation);
        if (kind.IsColumn) state = UpToNextLevel(state, level);

        var item = Add(symbol, state);
        if (!kind.IsOpening) item.Change(placed => placed with { Room = Rooms.Around(item) });
        host?.Touch();
        return item;
    }

    public static Item Beam(Segment axis, Item symbol, Item level)
    {
        RequireActive(symbol);
        if (symbol.Category != OST_StructuralFraming) throw Refusal.Lacks("place any family along a line but structural framing");
        return Add(symbol, new ItemState { Type = symbol, Level = level, Axis = axis }.With(INSTANCE_LENGTH_PARAM, Quantity.ByFormula));
    }

    private static Item Add(Item type, ItemState state) => type.Model.Add(ItemKind.OfElement(type.Category), state);

    private static void RequireActive(Item symbol)
    {
        if (!symbol.State.IsActive) throw Refusal.Argument($"The symbol \"{symbol.Name}\" is not active.", nameof(symbol));
    }

    // With no level above, the column has no height until its top is set.
    private static ItemState UpToNextLevel(ItemState column, Item level)
    {
        var above = level.Model.Items.Of(OST_Levels).Where(other => other.State.Elevation > column.Point!.Z + Plan.ShortCurve)
            .MinBy(other => other.State.Elevation);
        return (column with { TopLevel = above ?? level })
            .With(FAMILY_TOP_LEVEL_OFFSET_PARAM, above is null ? null : 0.0).With(INSTANCE_LENGTH_PARAM, Quantity.ByFormula);
    }
}
