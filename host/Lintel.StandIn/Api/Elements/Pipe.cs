#nullable disable
namespace Autodesk.Revit.DB.Plumbing;

public class Pipe : MEPCurve
{
    internal Pipe(Item item) : base(item) { }
}

public class PipeType : MEPCurveType
{
    internal PipeType(Item item) : base(item) { }
}
