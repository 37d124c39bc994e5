using Lintel.ToolLibrary;

if (elements.Count == 0) throw new ToolException("There are no elements to be deleted.", "Select some, or widen the filter.");
Editing.RequireUnpinned(elements, "deleted");

document.Delete(elements.Select(element => element.Id).ToList());
return Answer.Of(elements.Count);
