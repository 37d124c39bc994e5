using Lintel.ToolLibrary;

var symbol = Placing.Symbol(type, "on a level with no host", FamilyPlacementType.OneLevelBased);
var instances = points
    .Select(point => Placing.At(point, level.ProjectElevation))
    .Select(point => document.Create.NewFamilyInstance(point, symbol, level, StructuralType.NonStructural))
    .ToList();
document.Regenerate();

// The API does not say whether a point's Z counts from the level, so the height is set outright.
const BuiltInParameter AboveLevel = BuiltInParameter.INSTANCE_ELEVATION_PARAM;
foreach (var instance in instances.Where(instance => instance.get_Parameter(AboveLevel) is { IsReadOnly: false }))
{
    Placing.Set(instance, AboveLevel, 0);
}

if (angle is { } turn && Math.Abs(Math.IEEERemainder(turn, 2 * Math.PI)) > 1e-9)
{
    foreach (var (instance, point) in instances.Zip(points, (instance, point) => (instance, point)))
    {
        ElementTransformUtils.RotateElement(document, instance.Id, Line.CreateBound(point, point + XYZ.BasisZ), turn);
    }
}

return instances;
