using Autodesk.Revit.DB;
using Autodesk.Revit.DB.Architecture;

namespace Lintel.Scripting;

/// <summary>What Revit keeps in a different place for each kind of element.</summary>
public static partial class Elements
{
    // Beams, pipes, stairs and face-hosted families have no LevelId. Names, since not every year has each of them.
    private static readonly BuiltInParameter[] LevelParameters =
    [
        .. new[]
        {
            "WALL_BASE_CONSTRAINT", "FAMILY_BASE_LEVEL_PARAM", "INSTANCE_REFERENCE_LEVEL_PARAM", "RBS_START_LEVEL_PARAM",
            "FAMILY_LEVEL_PARAM", "LEVEL_PARAM", "STAIRS_BASE_LEVEL_PARAM", "STAIRS_RAILING_BASE_LEVEL_PARAM",
            "ROOF_CONSTRAINT_LEVEL_PARAM", "INSTANCE_SCHEDULE_ONLY_LEVEL_PARAM", "SCHEDULE_LEVEL_PARAM",
        }.Select(BuiltInNames<BuiltInParameter>.Parse).OfType<BuiltInParameter>(),
    ];

    // Revit calls these model categories, but nobody who asks for "everything" means them.
    private static readonly HashSet<string> Clutter =
    [
        "OST_Cameras", "OST_CoordinateSystem", "OST_DetailComponents", "OST_DuctSystem", "OST_ElectricalCircuit", "OST_HVAC_Zones",
        "OST_IOS_GeoLocations", "OST_IOS_GeoSite", "OST_LegendComponents", "OST_Materials", "OST_PipeSegments", "OST_PipingSystem",
        "OST_PreviewLegendComponents", "OST_ProjectBasePoint", "OST_ProjectInformation", "OST_PropertySet", "OST_RvtLinks",
        "OST_SharedBasePoint", "OST_Sheets", "OST_SketchLines", "OST_SunStudy",
    ];

    /// <summary>The building's elements with its levels, grids and rooms; not types, views, annotation or settings.</summary>
    public static IEnumerable<Element> InModel(Document document) =>
        new FilteredElementCollector(document).WhereElementIsNotElementType().Where(IsInModel);

    /// <summary>The types of the building's categories.</summary>
    public static IEnumerable<ElementType> TypesInModel(Document document) =>
        new FilteredElementCollector(document).WhereElementIsElementType().OfType<ElementType>().Where(HasModelCategory);

    public static bool IsInModel(Element element) => element is not ElementType && HasModelCategory(element) && !element.ViewSpecific;

    /// <summary>Such as <c>OST_Walls</c>, in every Revit language; null for an element with no built-in category.</summary>
    public static string? CategoryIdOf(Element element) =>
        element.Category is { } category ? BuiltInNames<BuiltInCategory>.Of(category.Id.ToNumber()) : null;

    /// <summary>Null for a type, and for an element that has none.</summary>
    public static ElementType? TypeOf(Element element) => element.Document.GetElement(element.GetTypeId()) as ElementType;

    /// <summary>A room's name comes without its number.</summary>
    public static string NameOf(Element element) =>
        element is SpatialElement ? element.get_Parameter(BuiltInParameter.ROOM_NAME)?.AsString() ?? "" : element.Name;

    /// <summary>Its base or reference level, or else its host's.</summary>
    public static Level? LevelOf(Element element)
    {
        var document = element.Document;
        if (element is Level or ElementType) return null;
        if (element is View view) return view.IsTemplate ? null : view.GenLevel;
        if (document.GetElement(element.LevelId) is Level own) return own;
        foreach (var parameter in LevelParametersOf(element))
        {
            if (document.GetElement(parameter.AsElementId()) is Level referenced) return referenced;
        }

        if (element is DirectShape shape) return ToolLibrary.PartElement.LevelOf(shape);
        return element is FamilyInstance { Host: { } host } ? host as Level ?? LevelOf(host) : null;
    }

    /// <summary>The room that a family instance stands in, both rooms of a door or window, and for a room itself.</summary>
    public static IEnumerable<Room> RoomsOf(Element element) => element switch
    {
        Room room => [room],
        FamilyInstance instance => EachOnce(instance.Room, instance.ToRoom, instance.FromRoom),
        _ => [],
    };

    /// <summary>What a family instance is hosted by, such as a door's wall.</summary>
    public static Element? HostOf(Element element) => (element as FamilyInstance)?.Host;

    /// <summary>The level that it is on, the rooms that it is in and its host.</summary>
    internal static List<ElementId> HoldersOf(Element element)
    {
        var holders = new List<ElementId>();
        if (LevelOf(element) is { } level) holders.Add(level.Id);
        if (HostOf(element) is { } host) holders.Add(host.Id);
        if (element is not Room) holders.AddRange(RoomsOf(element).Select(room => room.Id));
        return holders;
    }

    internal static IEnumerable<Parameter> LevelParametersOf(Element element) =>
        LevelParameters.Select(id => element.get_Parameter(id)).OfType<Parameter>()
            .Where(parameter => parameter.StorageType == StorageType.ElementId);

    private static List<Room> EachOnce(params Room?[] rooms)
    {
        var found = new List<Room>();
        foreach (var room in rooms)
        {
            if (room is not null && !found.Exists(other => other.Id == room.Id)) found.Add(room);
        }

        return found;
    }

    private static bool HasModelCategory(Element element) =>
        CategoryIdOf(element) is { } id
        && (id is "OST_Levels" or "OST_Grids" or "OST_Rooms"
            || (element.Category is { CategoryType: CategoryType.Model, Parent: null } && !Clutter.Contains(id)));
}
