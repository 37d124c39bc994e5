using Lintel.ToolLibrary;

if (type is not RoofType roofType)
    throw new ToolException($"{Wording.Label(type)} cannot be drawn by its outline.", "Choose another type.");
var corners = outline[0].IsAlmostEqualTo(outline[outline.Count - 1]) ? outline : [.. outline, outline[0]];
var (boundary, footprint) = (new CurveLoop(), new CurveArray());
foreach (var edge in Placing.Lines(document, corners, level.ProjectElevation))
{
    boundary.Append(edge);
    footprint.Append(edge);
}

if (!BoundaryValidation.IsValidHorizontalBoundary([boundary]))
    throw new ToolException("The outline crosses itself or encloses nothing.", "Give at least three corners, in order.");

// Revit reads this argument although it is declared out, and throws if it is null.
var edges = new ModelCurveArray();
var roof = document.Create.NewFootPrintRoof(footprint, level, roofType, out edges);
Placing.Set(roof, BuiltInParameter.ROOF_LEVEL_OFFSET_PARAM, offset ?? 0);
return roof;
