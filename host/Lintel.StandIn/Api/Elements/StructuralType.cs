namespace Autodesk.Revit.DB.Structure;

public enum StructuralType
{
    NonStructural = 0,
    Beam = 1,
    Brace = 2,
    Column = 3,
    Footing = 4,
    UnknownFraming = 5,
}
