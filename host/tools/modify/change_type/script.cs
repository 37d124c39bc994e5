using Lintel.ToolLibrary;

Editing.Placed(elements, "given another type");
if (elements.FirstOrDefault(element => !element.IsValidType(type.Id)) is { } unfit)
{
    throw new ToolException(
        $"{Wording.Label(unfit)} cannot take the type {type.FamilyName}: {type.Name}.", "Leave it out, or choose a type of its own kind.");
}

Editing.RequireUngrouped([.. elements.Where(element => element.GetTypeId() != type.Id)]);
var already = elements.Count(element => element.GetTypeId() == type.Id);
if (already > 0) context.Note($"{Wording.Count(already, "element")} had this type already.");

// A curtain panel that becomes a wall is replaced by a new element.
return elements
    .Select(element => element.GetTypeId() == type.Id ? element : document.GetElement(element.ChangeTypeId(type.Id)) ?? element)
    .ToList();
