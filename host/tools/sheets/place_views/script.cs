using Lintel.ToolLibrary;

var (contents, skipped) = (new SheetContents(document), new Skipped());
var framed = skipped.Unless(ProjectViews.Given<ViewSheet>(sheets), sheet => contents.PaperOf(sheet) is null, "It has no title block");
if (framed.Count == 0) throw new ToolException("None of the sheets has a title block to stay inside.", "Give them one, or choose others.");

var waiting = skipped.Unless(
    ProjectViews.Given<View>(views), view => !SheetContents.IsRepeatable(view) && contents.SheetsOf(view).Any(), "Already on a sheet");
var (pairs, rule) = SheetPairs.Of(waiting, framed, contents);
var paired = pairs.Select(pair => pair.View.Id).ToHashSet();
if (waiting.Count > 0 && pairs.Count == 0)
{
    throw new ToolException(
        "It is not clear which view goes on which sheet.",
        "Give one sheet, as many empty sheets as views, or empty sheets that are named after the views.");
}

skipped.Unless(waiting, view => !paired.Contains(view.Id), "No one empty sheet is named after it");
var answer = Answer.List(ProjectViews.Heading, "Sheet");
string? refusal = null;
foreach (var onSheet in pairs.GroupBy(pair => pair.Sheet, pair => pair.View))
{
    var sheet = onSheet.Key;
    var layout = new SheetLayout(sheet, contents.PaperOf(sheet)!, margin, strip);
    foreach (var view in skipped.Unless(onSheet, view => contents.SheetsOf(view).Any(on => on.Id == sheet.Id), "Already on a sheet"))
    {
        var isAlone = onSheet.Count() == 1 && !SheetContents.IsRepeatable(view);
        var (placed, reason) = layout.Place(view, isAlone);
        if (placed is null && tooLarge is not null && layout.PlaceSmaller(view, isAlone) is { } smaller)
        {
            placed = smaller;
            context.Note($"To fit its sheet, {view.Name} is at 1:{view.Scale}.");
        }

        if (placed is not null) answer.AddRow([ProjectViews.Label(view), ProjectViews.Label(sheet)], placed.Element);
        else
        {
            skipped.Add(reason!, view);
            refusal ??= $"{reason}, so not placed: {view.Name}";
        }
    }
}

if (answer.ElementIds.Count == 0 && refusal is not null)
{
    throw new ToolException(refusal, "Crop the view, give it a smaller scale, or use a larger sheet.");
}

return skipped.Report(rule is null ? answer : answer.AddNote(rule));
