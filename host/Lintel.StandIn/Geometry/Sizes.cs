using static Autodesk.Revit.DB.BuiltInParameter;

namespace Lintel.StandIn;

/// <summary>An element's sizes in feet, or null where the building did not give enough to know.</summary>
internal static class Sizes
{
    /// <summary>The element's own value, or else its type's.</summary>
    public static double? Size(this ItemState state, BuiltInParameter parameter) =>
        state.Number(parameter) ?? state.Type?.Current?.Number(parameter);

    public static double? Thickness(this ItemState state) =>
        state.Size(WALL_ATTR_WIDTH_PARAM) ?? state.Size(FLOOR_ATTR_DEFAULT_THICKNESS_PARAM)
        ?? (state.Type?.Current ?? state).Detail<Layers>()?.Width;

    /// <summary>The parameter that holds how far the element stands above its level, if it has one.</summary>
    public static BuiltInParameter? BaseOffset(this ItemKind kind) =>
        kind.Class == typeof(Wall) ? WALL_BASE_OFFSET
        : kind.Class == typeof(Floor) ? FLOOR_HEIGHTABOVELEVEL_PARAM
        : kind.Class == typeof(FootPrintRoof) ? ROOF_LEVEL_OFFSET_PARAM
        : kind.IsColumn ? FAMILY_BASE_LEVEL_OFFSET_PARAM
        : kind.IsOpening ? INSTANCE_SILL_HEIGHT_PARAM
        : null;

    public static BuiltInParameter TopOffset(this ItemKind kind) => kind.IsColumn ? FAMILY_TOP_LEVEL_OFFSET_PARAM : WALL_TOP_OFFSET;

    /// <summary>The elevation of its level with its offset from there.</summary>
    public static double? Base(this ItemState state, ItemKind kind) =>
        state.Level?.Current?.Elevation + (kind.BaseOffset() is { } offset ? state.Number(offset) ?? 0 : 0);

    /// <summary>Of a wall or column.</summary>
    public static double? Height(this ItemState state, ItemKind kind) => state.TopLevel is { } top
        ? top.Current?.Elevation + state.Number(kind.TopOffset()) - state.Base(kind)
        : state.Number(WALL_USER_HEIGHT_PARAM);

    /// <summary>Of a free-standing family, whose point is where it stands.</summary>
    public static double? AboveLevel(this ItemState state) => state.Point?.Z - state.Level?.State.Elevation;
}
