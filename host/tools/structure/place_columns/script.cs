using Lintel.ToolLibrary;

var rise = top is null ? height!.Value : top.ProjectElevation - level.ProjectElevation;
if (top is not null && rise <= document.Application.ShortCurveTolerance)
{
    throw new ToolException($"The top level, {top.Name}, is not above the base level, {level.Name}.", "Choose a higher top level.");
}

var symbol = Placing.Symbol(type, "between two levels", FamilyPlacementType.TwoLevelsBased);
var use = Elements.CategoryIdOf(type) == "OST_StructuralColumns" ? StructuralType.Column : StructuralType.NonStructural;
var columns = points
    .Select(point => document.Create.NewFamilyInstance(Placing.At(point, level.ProjectElevation), symbol, level, use))
    .ToList();
document.Regenerate();

// Revit chooses a new column's ends itself. The top goes up first, so that the column is never of no height.
foreach (var column in columns)
{
    Placing.Set(column, BuiltInParameter.FAMILY_TOP_LEVEL_OFFSET_PARAM, rise);
    Placing.Set(column, BuiltInParameter.FAMILY_BASE_LEVEL_PARAM, level);
    Placing.Set(column, BuiltInParameter.FAMILY_BASE_LEVEL_OFFSET_PARAM, 0);
    Placing.Set(column, BuiltInParameter.FAMILY_TOP_LEVEL_PARAM, top ?? level);
    if (top is not null) Placing.Set(column, BuiltInParameter.FAMILY_TOP_LEVEL_OFFSET_PARAM, 0);
}

return columns;
