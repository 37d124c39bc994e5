using System.Globalization;
using System.Text.RegularExpressions;
using Autodesk.Revit.DB;
using Lintel.Scripting;

namespace Lintel.ToolLibrary;

/// <summary>The size in plan of a wall, door, window or column type. Lengths are in feet.</summary>
public static class TypeSizes
{
    private const double HalfMillimetre = 0.5 / 304.8;

    // Revit has no built-in parameters for the sides of a concrete or architectural column, so its library's names are used.
    private static readonly string[] Widths = ["b", "Width", "Diameter", "宽度", "直径", "Breite"];
    private static readonly string[] Depths = ["h", "Depth", "深度", "Tiefe"];

    /// <summary>A wall's thickness. Null for a curtain wall, and where the size is each instance's own.</summary>
    public static double? WidthOf(ElementType type) =>
        type is WallType wall ? wall.GetCompoundStructure()?.GetWidth() : Width(type)?.AsDouble();

    /// <summary>Only a column has one, and not if it is round or always square.</summary>
    public static double? DepthOf(ElementType type) => Depth(type)?.AsDouble();

    public static bool CanResize(ElementType type) => type.CanBeCopied && (type is WallType wall
        ? wall.GetCompoundStructure()?.IsVerticallyHomogeneous() == true
        : Width(type) is { IsReadOnly: false });

    public static bool Has(ElementType type, double width, double? depth) =>
        WidthOf(type) is { } own && AreSame(own, width) && (depth is null || AreSame(DepthOf(type) ?? own, depth.Value));

    public static void Resize(ElementType type, double width, double? depth)
    {
        if (type is WallType wall) Thicken(wall, width);
        else Width(type)?.Set(width);
        if (depth is not null && Depth(type) is { IsReadOnly: false } parameter) parameter.Set(depth.Value);
    }

    /// <summary>The type's name with the new size where it had the old one, or else after it.</summary>
    public static string NameFor(ElementType type, double width, double? depth)
    {
        var (old, size) = (Millimetres(WidthOf(type) ?? 0), Millimetres(width));
        if (depth is not null) (old, size) = ($"{old} ?[x×] ?{Millimetres(DepthOf(type) ?? 0)}", $"{size} x {Millimetres(depth.Value)}");
        var pattern = new Regex($@"(?<![\d.])0?{old.Replace(".", @"\.")}(?![\d.])");
        return pattern.IsMatch(type.Name) ? pattern.Replace(type.Name, size, 1) : $"{type.Name} ({size}mm)";
    }

    /// <summary>The thickest layer of the core takes up the difference, so the finishes stay as they are.</summary>
    private static void Thicken(WallType type, double thickness)
    {
        var structure = type.GetCompoundStructure();
        var layers = structure.GetLayers();
        var core = Enumerable.Range(0, layers.Count).Where(structure.IsCoreLayer).OrderByDescending(at => layers[at].Width).First();
        var others = structure.GetWidth() - layers[core].Width;
        if (thickness - others < CompoundStructure.GetMinimumLayerThickness())
        {
            throw new ToolException(
                $"The layers round the core of {type.Name} are already {Wording.Length(others)} thick.", "Copy a type with fewer layers.");
        }

        structure.SetLayerWidth(core, thickness - others);
        type.SetCompoundStructure(structure);
    }

    private static Parameter? Width(ElementType type) =>
        Sizes(type, Widths).Prepend(type.get_Parameter(BuiltInParameter.FAMILY_WIDTH_PARAM)).FirstOrDefault(IsSize);

    private static Parameter? Depth(ElementType type) => Sizes(type, Depths).FirstOrDefault(IsSize);

    private static IEnumerable<Parameter?> Sizes(ElementType type, string[] names) =>
        Elements.CategoryIdOf(type) is "OST_StructuralColumns" or "OST_Columns" ? names.Select(type.LookupParameter) : [];

    private static bool IsSize(Parameter? parameter) =>
        parameter is { HasValue: true, StorageType: StorageType.Double } && parameter.AsDouble() > 0;

    private static bool AreSame(double one, double other) => Math.Abs(one - other) <= HalfMillimetre;

    private static string Millimetres(double feet) => FieldValue.Length(feet).Number.ToString("0.#", CultureInfo.InvariantCulture);
}
