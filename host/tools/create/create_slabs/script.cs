using Lintel.ToolLibrary;

// People often close an outline by giving its first corner again.
IReadOnlyList<XYZ> closed = outline[0].IsAlmostEqualTo(outline[outline.Count - 1]) ? outline : [.. outline, outline[0]];

var boundary = new CurveLoop();
foreach (var edge in Placing.Lines(document, closed, level.ProjectElevation)) boundary.Append(edge);
if (!BoundaryValidation.IsValidHorizontalBoundary([boundary]))
{
    throw new ToolException("The outline crosses itself or encloses nothing.", "Give at least three corners, in order round the floor.");
}

return Floor.Create(document, [boundary], type.Id, level.Id);
