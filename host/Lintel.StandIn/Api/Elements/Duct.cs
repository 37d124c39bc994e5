#nullable disable
namespace Autodesk.Revit.DB.Mechanical;

public class Duct : MEPCurve
{
    internal Duct(Item item) : base(item) { }
}

public class DuctType : MEPCurveType
{
    internal DuctType(Item item) : base(item) { }
}
