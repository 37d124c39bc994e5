using Autodesk.Revit.DB.Architecture;
using Autodesk.Revit.DB.Mechanical;
using Autodesk.Revit.DB.Plumbing;
using static Autodesk.Revit.DB.BuiltInCategory;

namespace Lintel.StandIn;

/// <summary>What never changes about an element: its category and its class in the API.</summary>
internal readonly record struct ItemKind(BuiltInCategory Category, Type Class)
{
    public static readonly ItemKind Family = new(INVALID, typeof(Family));

    private static readonly Dictionary<BuiltInCategory, (Type Element, Type Type)> Classes = new()
    {
        [OST_Levels] = (typeof(Level), typeof(ElementType)),
        [OST_Grids] = (typeof(Grid), typeof(ElementType)),
        [OST_Rooms] = (typeof(Room), typeof(ElementType)),
        [OST_Walls] = (typeof(Wall), typeof(WallType)),
        [OST_Floors] = (typeof(Floor), typeof(FloorType)),
        [OST_Ceilings] = (typeof(Ceiling), typeof(CeilingType)),
        [OST_Roofs] = (typeof(RoofBase), typeof(RoofType)),
        [OST_PipeCurves] = (typeof(Pipe), typeof(PipeType)),
        [OST_DuctCurves] = (typeof(Duct), typeof(DuctType)),
    };

    public bool IsType => Class.IsAssignableTo(typeof(ElementType));

    public bool IsRoom => Class == typeof(Room);

    public bool IsOpening => Category is OST_Doors or OST_Windows;

    public bool IsColumn => Category is OST_Columns or OST_StructuralColumns;

    public static ItemKind OfElement(BuiltInCategory category) => new(category, ClassesOf(category).Element);

    public static ItemKind OfType(BuiltInCategory category) => new(category, ClassesOf(category).Type);

    private static (Type Element, Type Type) ClassesOf(BuiltInCategory category) =>
        Classes.TryGetValue(category, out var classes) ? classes
        : CategoryNames.OfLoadableFamilies.ContainsKey(category) ? (typeof(FamilyInstance), typeof(FamilySymbol))
        : (typeof(Element), typeof(ElementType));
}
