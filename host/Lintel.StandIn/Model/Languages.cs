using Autodesk.Revit.ApplicationServices;

namespace Lintel.StandIn;

/// <summary>
/// Revit's own names in German and Simplified Chinese, for trying what must not depend on them. They are written from memory
/// and not taken from Revit. A name that is not here stays English.
/// </summary>
internal static class Languages
{
    private static readonly (string English, string German, string Chinese)[] Names =
    [
        // Categories
        ("Air Terminals", "Luftdurchlässe", "风道末端"),
        ("Cable Tray Fittings", "Kabeltrassenformteile", "电缆桥架配件"),
        ("Cable Trays", "Kabeltrassen", "电缆桥架"),
        ("Casework", "Schreinerarbeiten", "橱柜"),
        ("Ceilings", "Decken", "天花板"),
        ("Columns", "Stützen", "柱"),
        ("Curtain Panels", "Fassadenelemente", "幕墙嵌板"),
        ("Curtain Systems", "Fassadensysteme", "幕墙系统"),
        ("Curtain Wall Mullions", "Fassadenpfosten", "幕墙竖梃"),
        ("Doors", "Türen", "门"),
        ("Duct Accessories", "Luftkanalzubehör", "风管附件"),
        ("Duct Fittings", "Luftkanalformteile", "风管管件"),
        ("Ducts", "Luftkanäle", "风管"),
        ("Electrical Equipment", "Elektrische Ausstattung", "电气设备"),
        ("Electrical Fixtures", "Elektroinstallationen", "电气装置"),
        ("Floors", "Geschossdecken", "楼板"),
        ("Furniture", "Möbel", "家具"),
        ("Generic Models", "Allgemeines Modell", "常规模型"),
        ("Grids", "Raster", "轴网"),
        ("Levels", "Ebenen", "标高"),
        ("Lighting Fixtures", "Leuchten", "照明设备"),
        ("Mechanical Equipment", "HLS-Bauteile", "机械设备"),
        ("Pipe Accessories", "Rohrzubehör", "管路附件"),
        ("Pipe Fittings", "Rohrformteile", "管件"),
        ("Pipes", "Rohre", "管道"),
        ("Plumbing Fixtures", "Sanitärinstallationen", "卫浴装置"),
        ("Railings", "Geländer", "栏杆扶手"),
        ("Ramps", "Rampen", "坡道"),
        ("Roofs", "Dächer", "屋顶"),
        ("Rooms", "Räume", "房间"),
        ("Specialty Equipment", "Sonderausstattung", "专用设备"),
        ("Sprinklers", "Sprinkler", "喷头"),
        ("Stairs", "Treppen", "楼梯"),
        ("Structural Columns", "Tragwerksstützen", "结构柱"),
        ("Structural Foundations", "Fundament", "结构基础"),
        ("Structural Framing", "Skelettbau", "结构框架"),
        ("Structural Rebar", "Bewehrung", "结构钢筋"),
        ("Walls", "Wände", "墙"),
        ("Windows", "Fenster", "窗"),

        // System families
        ("Basic Roof", "Basisdach", "基本屋顶"),
        ("Basic Wall", "Basiswand", "基本墙"),
        ("Compound Ceiling", "Mehrschichtige Decke", "复合天花板"),
        ("Floor", "Geschossdecke", "楼板"),
        ("Pipe Types", "Rohrtypen", "管道类型"),
        ("Rectangular Duct", "Rechteckiger Luftkanal", "矩形风管"),
        ("Round Duct", "Runder Luftkanal", "圆形风管"),

        // Parameters
        ("Area", "Fläche", "面积"),
        ("Base Constraint", "Abhängigkeit unten", "底部约束"),
        ("Base Level", "Basisebene", "底部标高"),
        ("Base Offset", "Versatz unten", "底部偏移"),
        ("Ceiling Finish", "Deckenoberfläche", "天花板面层"),
        ("Comments", "Kommentare", "注释"),
        ("Default Thickness", "Standardstärke", "默认的厚度"),
        ("Department", "Abteilung", "部门"),
        ("Description", "Beschreibung", "说明"),
        ("Diameter", "Durchmesser", "直径"),
        ("Elevation", "Ansicht", "立面"),
        ("Elevation from Level", "Höhe von Ebene", "标高中的高程"),
        ("Family", "Familie", "族"),
        ("Family and Type", "Familie und Typ", "族与类型"),
        ("Family Name", "Familienname", "族名称"),
        ("Fire Rating", "Feuerwiderstandsklasse", "防火等级"),
        ("Floor Finish", "Bodenoberfläche", "楼板面层"),
        ("Function", "Funktion", "功能"),
        ("Head Height", "Sturzhöhe", "顶高度"),
        ("Height", "Höhe", "高度"),
        ("Height Offset From Level", "Höhenversatz von Ebene", "自标高的高度偏移"),
        ("Length", "Länge", "长度"),
        ("Level", "Ebene", "标高"),
        ("Manufacturer", "Hersteller", "制造商"),
        ("Mark", "Kennzeichen", "标记"),
        ("Model", "Modell", "型号"),
        ("Name", "Name", "名称"),
        ("Number", "Nummer", "编号"),
        ("Occupancy", "Belegung", "占用"),
        ("Offset from Host", "Versatz von Basisbauteil", "相对主体的偏移"),
        ("Perimeter", "Umfang", "周长"),
        ("Reference Level", "Referenzebene", "参照标高"),
        ("Sill Height", "Brüstungshöhe", "底高度"),
        ("Structural", "Tragwerk", "结构"),
        ("System Classification", "Systemklassifizierung", "系统分类"),
        ("System Name", "Systemname", "系统名称"),
        ("Thickness", "Dicke", "厚度"),
        ("Top Constraint", "Abhängigkeit oben", "顶部约束"),
        ("Top Level", "Oberste Ebene", "顶部标高"),
        ("Top Offset", "Versatz oben", "顶部偏移"),
        ("Type", "Typ", "类型"),
        ("Type Comments", "Typenkommentare", "类型注释"),
        ("Type Mark", "Typenmarkierung", "类型标记"),
        ("Type Name", "Typname", "类型名称"),
        ("Unbounded Height", "Lichte Höhe", "房间标示高度"),
        ("Unconnected Height", "Nicht verknüpfte Höhe", "无连接高度"),
        ("Volume", "Volumen", "体积"),
        ("Wall Finish", "Wandoberfläche", "墙面面层"),
        ("Width", "Breite", "宽度"),

        // Options
        ("Interior", "Innen", "内部"),
        ("Exterior", "Außen", "外部"),
        ("Foundation", "Fundament", "基础墙"),
        ("Retaining", "Stützwand", "挡土墙"),
        ("Soffit", "Untersicht", "檐底板"),
        ("Core-shaft", "Kernschacht", "核心竖井"),
        ("Yes", "Ja", "是"),
        ("No", "Nein", "否"),
    ];

    public static LanguageType Named(string tag) => tag switch
    {
        "en" => LanguageType.English_USA,
        "de" => LanguageType.German,
        "zh" => LanguageType.Chinese_Simplified,
        _ => throw BuildingValues.Invalid($"the stand-in does not speak \"{tag}\""),
    };

    /// <summary>By English name.</summary>
    public static Dictionary<string, string> NamesIn(LanguageType language) => language == LanguageType.English_USA
        ? []
        : Names.ToDictionary(name => name.English, name => language == LanguageType.German ? name.German : name.Chinese);
}
