using static Autodesk.Revit.DB.BuiltInParameter;

namespace Lintel.StandIn;

/// <summary>The built-in parameters that the stand-in knows, as English Revit names them.</summary>
internal static class BuiltInDefinitions
{
    private static readonly Dictionary<long, ParameterDefinition> ById = new ParameterDefinition[]
    {
        new((long)ALL_MODEL_MARK, "Mark", ValueKind.Text),
        new((long)ALL_MODEL_INSTANCE_COMMENTS, "Comments", ValueKind.Text),
        new((long)IFC_GUID, "IfcGUID", ValueKind.Text),
        new((long)IFC_TYPE_GUID, "Type IfcGUID", ValueKind.Text),
        new((long)ALL_MODEL_TYPE_MARK, "Type Mark", ValueKind.Text),
        new((long)ALL_MODEL_TYPE_COMMENTS, "Type Comments", ValueKind.Text),
        new((long)ALL_MODEL_DESCRIPTION, "Description", ValueKind.Text),
        new((long)ALL_MODEL_MANUFACTURER, "Manufacturer", ValueKind.Text),
        new((long)ALL_MODEL_MODEL, "Model", ValueKind.Text),
        new((long)ALL_MODEL_TYPE_NAME, "Type Name", ValueKind.Text),
        new((long)ALL_MODEL_FAMILY_NAME, "Family Name", ValueKind.Text),
        new((long)FIRE_RATING, "Fire Rating", ValueKind.Text),
        new((long)DATUM_TEXT, "Name", ValueKind.Text),
        new((long)ROOM_NAME, "Name", ValueKind.Text),
        new((long)ROOM_NUMBER, "Number", ValueKind.Text),
        new((long)ROOM_DEPARTMENT, "Department", ValueKind.Text),
        new((long)ROOM_OCCUPANCY, "Occupancy", ValueKind.Text),
        new((long)ROOM_FINISH_FLOOR, "Floor Finish", ValueKind.Text),
        new((long)ROOM_FINISH_WALL, "Wall Finish", ValueKind.Text),
        new((long)ROOM_FINISH_CEILING, "Ceiling Finish", ValueKind.Text),
        new((long)RBS_SYSTEM_CLASSIFICATION_PARAM, "System Classification", ValueKind.Text, IsComputed: true),
        new((long)RBS_SYSTEM_NAME_PARAM, "System Name", ValueKind.Text, IsComputed: true),
        new((long)FUNCTION_PARAM, "Function", ValueKind.Function),
        new((long)WALL_STRUCTURAL_SIGNIFICANT, "Structural", ValueKind.YesNo),
        new((long)FLOOR_PARAM_IS_STRUCTURAL, "Structural", ValueKind.YesNo),
        new((long)CURVE_ELEM_LENGTH, "Length", ValueKind.Length, IsComputed: true),
        new((long)HOST_PERIMETER_COMPUTED, "Perimeter", ValueKind.Length, IsComputed: true),
        new((long)WALL_USER_HEIGHT_PARAM, "Unconnected Height", ValueKind.Length),
        new((long)WALL_BASE_OFFSET, "Base Offset", ValueKind.Length),
        new((long)WALL_TOP_OFFSET, "Top Offset", ValueKind.Length),
        new((long)WALL_ATTR_WIDTH_PARAM, "Width", ValueKind.Length, IsComputed: true),
        new((long)FLOOR_ATTR_DEFAULT_THICKNESS_PARAM, "Default Thickness", ValueKind.Length, IsComputed: true),
        new((long)FLOOR_ATTR_THICKNESS_PARAM, "Thickness", ValueKind.Length, IsComputed: true),
        new((long)ROOF_LEVEL_OFFSET_PARAM, "Base Offset From Level", ValueKind.Length),
        new((long)FLOOR_HEIGHTABOVELEVEL_PARAM, "Height Offset From Level", ValueKind.Length),
        new((long)INSTANCE_SILL_HEIGHT_PARAM, "Sill Height", ValueKind.Length),
        new((long)INSTANCE_HEAD_HEIGHT_PARAM, "Head Height", ValueKind.Length),
        new((long)INSTANCE_ELEVATION_PARAM, "Elevation from Level", ValueKind.Length),
        new((long)INSTANCE_FREE_HOST_OFFSET_PARAM, "Offset from Host", ValueKind.Length),
        new((long)FAMILY_WIDTH_PARAM, "Width", ValueKind.Length),
        new((long)FAMILY_HEIGHT_PARAM, "Height", ValueKind.Length),
        new((long)ROOM_PERIMETER, "Perimeter", ValueKind.Length, IsComputed: true),
        new((long)ROOM_HEIGHT, "Unbounded Height", ValueKind.Length, IsComputed: true),
        new((long)INSTANCE_LENGTH_PARAM, "Length", ValueKind.Length, IsComputed: true),
        new((long)FAMILY_BASE_LEVEL_OFFSET_PARAM, "Base Offset", ValueKind.Length),
        new((long)FAMILY_TOP_LEVEL_OFFSET_PARAM, "Top Offset", ValueKind.Length),
        new((long)RBS_PIPE_DIAMETER_PARAM, "Diameter", ValueKind.Length),
        new((long)RBS_CURVE_WIDTH_PARAM, "Width", ValueKind.Length),
        new((long)RBS_CURVE_HEIGHT_PARAM, "Height", ValueKind.Length),
        new((long)RBS_CURVE_DIAMETER_PARAM, "Diameter", ValueKind.Length),
        new((long)LEVEL_ELEV, "Elevation", ValueKind.Length),
        new((long)HOST_AREA_COMPUTED, "Area", ValueKind.Area, IsComputed: true),
        new((long)ROOM_AREA, "Area", ValueKind.Area, IsComputed: true),
        new((long)HOST_VOLUME_COMPUTED, "Volume", ValueKind.Volume, IsComputed: true),
        new((long)ROOM_VOLUME, "Volume", ValueKind.Volume, IsComputed: true),
        new((long)ELEM_TYPE_PARAM, "Type", ValueKind.Element),
        new((long)ELEM_FAMILY_PARAM, "Family", ValueKind.Element),
        new((long)ELEM_FAMILY_AND_TYPE_PARAM, "Family and Type", ValueKind.Element),
        new((long)WALL_BASE_CONSTRAINT, "Base Constraint", ValueKind.Element),
        new((long)WALL_HEIGHT_TYPE, "Top Constraint", ValueKind.Element),
        new((long)LEVEL_PARAM, "Level", ValueKind.Element),
        new((long)FAMILY_LEVEL_PARAM, "Level", ValueKind.Element),
        new((long)FAMILY_BASE_LEVEL_PARAM, "Base Level", ValueKind.Element),
        new((long)FAMILY_TOP_LEVEL_PARAM, "Top Level", ValueKind.Element),
        new((long)SCHEDULE_LEVEL_PARAM, "Level", ValueKind.Element),
        new((long)INSTANCE_REFERENCE_LEVEL_PARAM, "Reference Level", ValueKind.Element),
        new((long)RBS_START_LEVEL_PARAM, "Reference Level", ValueKind.Element),
        new((long)ROOM_LEVEL_ID, "Level", ValueKind.Element),
    }.Concat(Feature.All.SelectMany(feature => feature.Parameters)).DistinctBy(definition => definition.Id)
        .ToDictionary(definition => definition.Id);

    public static ParameterDefinition Of(BuiltInParameter parameter) => ById[(long)parameter];

    public static ParameterDefinition? Find(long id) => ById.GetValueOrDefault(id);
}
