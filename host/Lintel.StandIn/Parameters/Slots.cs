using System.Collections.Concurrent;
using static Autodesk.Revit.DB.BuiltInCategory;
using static Autodesk.Revit.DB.BuiltInParameter;

namespace Lintel.StandIn;

/// <summary>
/// Which parameters an element has: those of its kind, any other built-in one that the building gave it, and the project's.
/// </summary>
internal static class Slots
{
    private static readonly ConcurrentDictionary<ItemKind, OrderedDictionary<long, Slot>> ByKind = new();
    private static readonly ConcurrentDictionary<long, Slot> Plain = new();

    public static Slot? Find(Item item, long id) =>
        id > 0 ? item.Model.ProjectParameters.Find(item, id)
        : OfKind(item.Kind).GetValueOrDefault(id) is { } usual ? (usual.IsPresent?.Invoke(item) == false ? null : usual)
        : item.State.Values.ContainsKey(id) ? Held((BuiltInParameter)id) : null;

    public static List<Slot> Of(Item item)
    {
        var slots = BuiltIn(item);
        item.Model.ProjectParameters.AddTo(slots, item);
        return slots;
    }

    public static IEnumerable<Slot> Named(Item item, string name) =>
        BuiltIn(item).Where(slot => slot.Definition.NameIn(item.Model) == name).Concat(item.Model.ProjectParameters.Named(item, name));

    private static List<Slot> BuiltIn(Item item)
    {
        const int roomForOthers = 8;
        var usual = OfKind(item.Kind);
        var slots = new List<Slot>(usual.Count + roomForOthers);
        slots.AddRange(usual.Values);
        slots.RemoveAll(slot => slot.IsPresent?.Invoke(item) == false);
        foreach (var (id, _) in item.State.Values)
        {
            if (id < 0 && !usual.ContainsKey(id)) slots.Add(Held((BuiltInParameter)id));
        }

        return slots;
    }

    private static OrderedDictionary<long, Slot> OfKind(ItemKind kind) => ByKind.GetOrAdd(kind, static kind =>
        new((Feature.All.Select(feature => feature.SlotsOf(kind)).FirstOrDefault(own => own is not null)
                ?? (kind == ItemKind.Family ? [] : kind.IsType ? OfType(kind) : OfElement(kind)))
            .Concat(Feature.All.SelectMany(feature => feature.MoreSlotsOf(kind)))
            .Select(slot => KeyValuePair.Create(slot.Definition.Id, slot))));

    private static Slot[] OfType(ItemKind kind) =>
    [
        Fact(ALL_MODEL_FAMILY_NAME, item => item.State.FamilyName),
        Fact(ALL_MODEL_TYPE_NAME, item => item.Name),
        .. Held(ALL_MODEL_TYPE_MARK, ALL_MODEL_TYPE_COMMENTS, ALL_MODEL_DESCRIPTION, ALL_MODEL_MANUFACTURER, ALL_MODEL_MODEL),
        .. kind.Category switch
        {
            OST_Walls => Held(WALL_ATTR_WIDTH_PARAM, FUNCTION_PARAM, FIRE_RATING),
            OST_Floors => Held(FLOOR_ATTR_DEFAULT_THICKNESS_PARAM, FUNCTION_PARAM),
            OST_Doors => Held(FAMILY_WIDTH_PARAM, FAMILY_HEIGHT_PARAM, FUNCTION_PARAM, FIRE_RATING),
            OST_Windows => Held(FAMILY_WIDTH_PARAM, FAMILY_HEIGHT_PARAM),
            _ => [],
        },
    ];

    private static Slot[] OfElement(ItemKind kind) => kind.Category switch
    {
        OST_Levels => [DatumName, Length(LEVEL_ELEV, item => item.State.Elevation, Constraints.SetElevation), Held(IFC_GUID)],
        OST_Grids => [DatumName, Held(IFC_GUID)],
        OST_Rooms =>
        [
            .. Held(ROOM_NAME, ROOM_NUMBER, ROOM_DEPARTMENT, ROOM_OCCUPANCY, ROOM_AREA, ROOM_PERIMETER, ROOM_VOLUME, ROOM_HEIGHT),
            .. Held(ROOM_FINISH_FLOOR, ROOM_FINISH_WALL, ROOM_FINISH_CEILING),
            Fact(ROOM_LEVEL_ID, item => item.State.Level),
            .. Held(ALL_MODEL_INSTANCE_COMMENTS, IFC_GUID),
        ],
        _ =>
        [
            TypeOf(ELEM_FAMILY_PARAM), TypeOf(ELEM_TYPE_PARAM), TypeOf(ELEM_FAMILY_AND_TYPE_PARAM),
            .. Particular(kind),
            .. Held(ALL_MODEL_MARK, ALL_MODEL_INSTANCE_COMMENTS, IFC_GUID),
        ],
    };

    private static Slot[] Particular(ItemKind kind) => kind.Category switch
    {
        OST_Walls =>
        [
            BaseLevel(WALL_BASE_CONSTRAINT), BaseOffset(WALL_BASE_OFFSET), TopLevel(WALL_HEIGHT_TYPE), TopOffset(WALL_TOP_OFFSET),
            Length(WALL_USER_HEIGHT_PARAM, item => item.State.Height(item.Kind), Constraints.SetHeight, mustBePositive: true)
                .LockedWhen(item => item.State.TopLevel is not null),
            .. Held(WALL_STRUCTURAL_SIGNIFICANT, CURVE_ELEM_LENGTH, HOST_AREA_COMPUTED, HOST_VOLUME_COMPUTED),
        ],
        OST_Floors =>
        [
            BaseLevel(LEVEL_PARAM), BaseOffset(FLOOR_HEIGHTABOVELEVEL_PARAM),
            Fact(FLOOR_ATTR_THICKNESS_PARAM, item => item.State.Thickness()),
            .. Held(FLOOR_PARAM_IS_STRUCTURAL, HOST_PERIMETER_COMPUTED, HOST_AREA_COMPUTED, HOST_VOLUME_COMPUTED),
        ],
        OST_Roofs when kind.Class == typeof(FootPrintRoof) =>
            [BaseLevel(LEVEL_PARAM), BaseOffset(ROOF_LEVEL_OFFSET_PARAM), .. Held(HOST_AREA_COMPUTED, HOST_VOLUME_COMPUTED)],
        OST_Ceilings or OST_Roofs => [BaseLevel(LEVEL_PARAM), .. Held(HOST_AREA_COMPUTED, HOST_VOLUME_COMPUTED)],
        OST_Doors or OST_Windows =>
        [
            BaseLevel(FAMILY_LEVEL_PARAM), BaseOffset(INSTANCE_SILL_HEIGHT_PARAM),
            Length(
                INSTANCE_HEAD_HEIGHT_PARAM,
                item => item.State.Number(INSTANCE_SILL_HEIGHT_PARAM) + item.State.Size(FAMILY_HEIGHT_PARAM),
                (item, head) => Constraints.SetBaseOffset(item, head - item.State.Size(FAMILY_HEIGHT_PARAM)!.Value))
                .LockedWhen(item => item.State.Size(FAMILY_HEIGHT_PARAM) is null),
        ],
        OST_Columns or OST_StructuralColumns =>
        [
            BaseLevel(FAMILY_BASE_LEVEL_PARAM), BaseOffset(FAMILY_BASE_LEVEL_OFFSET_PARAM),
            TopLevel(FAMILY_TOP_LEVEL_PARAM), TopOffset(FAMILY_TOP_LEVEL_OFFSET_PARAM),
            .. Held(INSTANCE_LENGTH_PARAM, HOST_VOLUME_COMPUTED),
        ],
        OST_StructuralFraming =>
            [Fact(INSTANCE_REFERENCE_LEVEL_PARAM, item => item.State.Level), .. Held(INSTANCE_LENGTH_PARAM, HOST_VOLUME_COMPUTED)],
        OST_PipeCurves => [.. OfRun, Held(RBS_PIPE_DIAMETER_PARAM)],
        OST_DuctCurves => OfRun,
        _ when kind.Class == typeof(FamilyInstance) =>
            [BaseLevel(FAMILY_LEVEL_PARAM), AboveLevel(INSTANCE_ELEVATION_PARAM), AboveLevel(INSTANCE_FREE_HOST_OFFSET_PARAM)],
        _ => [Fact(SCHEDULE_LEVEL_PARAM, item => item.State.Level)],
    };

    // A pipe or duct stays where it is when its reference level changes.
    private static Slot[] OfRun =>
    [
        LevelSlot(RBS_START_LEVEL_PARAM, item => item.State.Level, (item, level) => item.Change(state => state with { Level = level })),
        .. Held(CURVE_ELEM_LENGTH, RBS_SYSTEM_CLASSIFICATION_PARAM, RBS_SYSTEM_NAME_PARAM),
    ];

    private static Slot DatumName =>
        Rule(DATUM_TEXT, item => item.Name, (_, _) => true, (item, name) => Naming.Rename(item, (string)name!));

    public static Slot[] Held(params BuiltInParameter[] parameters) => [.. parameters.Select(Held)];

    /// <summary>A parameter that works the same on whatever element holds it.</summary>
    public static Slot Held(BuiltInParameter parameter) => Plain.GetOrAdd((long)parameter, static id => (BuiltInParameter)id switch
    {
        var size when size is FAMILY_WIDTH_PARAM or FAMILY_HEIGHT_PARAM or RBS_PIPE_DIAMETER_PARAM or RBS_CURVE_DIAMETER_PARAM
            or RBS_CURVE_WIDTH_PARAM or RBS_CURVE_HEIGHT_PARAM =>
            Length(size, item => item.State.Number(size), (item, value) => Retyping.Resize(item, size, value), mustBePositive: true),
        var other when BuiltInDefinitions.Of(other) is { IsComputed: true, Storage: StorageType.Double } =>
            Fact(other, item => Quantity.Read(item, other)),
        var other => Slot.Stored(BuiltInDefinitions.Of(other)),
    });

    public static Slot Fact(BuiltInParameter parameter, Func<Item, object?> read) => new(BuiltInDefinitions.Of(parameter), read);

    public static Slot Rule(
        BuiltInParameter parameter, Func<Item, object?> read, Func<Item, object?, bool> takes, Action<Item, object?> write) =>
        new(BuiltInDefinitions.Of(parameter), read, (item, value) =>
        {
            if (!takes(item, value)) return false;
            write(item, value);
            return true;
        });

    public static Slot Length(
        BuiltInParameter parameter, Func<Item, double?> read, Action<Item, double> write, bool mustBePositive = false) =>
        Rule(parameter, item => read(item), (_, value) => !mustBePositive || value is > 0.0, (item, value) => write(item, (double)value!));

    private static Slot LevelSlot(BuiltInParameter parameter, Func<Item, Item?> read, Action<Item, Item> write) =>
        Rule(parameter, read, (_, value) => value is Item level && level.Is<Level>(), (item, level) => write(item, (Item)level!));

    public static Slot TypeOf(BuiltInParameter parameter) => Rule(
        parameter,
        item => item.State.Type,
        (item, value) => value is Item type && Retyping.Fits(item, type),
        (item, type) => Retyping.ChangeType(item, (Item)type!));

    private static Slot BaseLevel(BuiltInParameter parameter) => LevelSlot(parameter, item => item.State.Level, Constraints.SetLevel);

    private static Slot BaseOffset(BuiltInParameter parameter) =>
        Length(parameter, item => item.State.Number(parameter), Constraints.SetBaseOffset);

    // Only a wall's top may be left unconnected.
    private static Slot TopLevel(BuiltInParameter parameter) => Rule(
        parameter,
        item => item.State.TopLevel,
        (item, value) => value is Item level ? level.Is<Level>() : item.Is<Wall>(),
        (item, level) => Constraints.SetTopLevel(item, (Item?)level));

    private static Slot TopOffset(BuiltInParameter parameter) =>
        Length(parameter, item => item.State.Number(parameter), Constraints.SetTopOffset)
            .LockedWhen(item => item.State.TopLevel is null);

    private static Slot AboveLevel(BuiltInParameter parameter) =>
        Length(parameter, item => item.State.AboveLevel(), Constraints.SetAboveLevel).LockedWhen(item => item.State.AboveLevel() is null);
}
