using Lintel.ToolLibrary;

if (elements.Count > 500) throw new ToolException("This tool takes at most 500 at a time.", "Choose fewer.");

var seenIn = ViewGraphics.Graphical([view], new Skipped())[0];
var shown = ViewGraphics.ListedIn(seenIn);
var answer = Answer.List("Element", Field.Category, new Column("kind", "Cause"));
foreach (var element in elements)
{
    // Revit's list of what a view shows may hold what its crop cuts off.
    var isShown = shown.Contains(element.Id);
    var causes = Invisibility.Causes(element, seenIn).Where(cause => !isShown || cause == Invisibility.OutsideCrop);
    var name = element.get_Parameter(BuiltInParameter.ALL_MODEL_MARK)?.AsString() is { Length: > 0 } mark ? mark : element.Name;
    foreach (var cause in causes.DefaultIfEmpty(isShown ? "It is shown" : "It is not shown, for a cause that was not checked"))
    {
        answer.AddRow([name, element.Category?.Name, cause], element);
    }
}

return answer.AddNote($"In {ProjectViews.Label(seenIn)}. Not checked: phases, design options, worksets, discipline, detail level, "
    + "subcategories, plan regions, and what lies behind something else.");
