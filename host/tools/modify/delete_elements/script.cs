using Lintel.ToolLibrary;

if (elements.Count == 0) throw new ToolException("There are no elements to be deleted.", "Select some, or widen the filter.");
Editing.RequireUnpinned(elements, "deleted");

if (elements.FirstOrDefault(element => element.Id == document.ActiveView?.Id) is View open)
{
    throw new ToolException(
        $"{ProjectViews.Label(open)} is the open view, which Revit will not delete.", "Open another view, or leave it out.");
}

document.Delete(elements.Select(element => element.Id).ToList());
return Answer.Of(elements.Count);
