using Lintel.ToolLibrary;

if (elements.Count == 0) throw new ToolException("There are no elements to be changed.", "Select some, or widen the filter.");

// Many elements may share the one type that holds the value. One that lacks the field stays in, so that Write refuses it.
var owners = elements.Select(element => field.OwnerOf(element) ?? element).GroupBy(owner => owner.Id, (_, same) => same.First()).ToList();
foreach (var owner in owners) field.Write(owner, value);

var types = owners.OfType<ElementType>().Select(type => type.Id).ToHashSet();
if (types.Count > 0)
{
    var named = elements.Select(element => element.Id).ToHashSet();
    var reached = new FilteredElementCollector(document).WhereElementIsNotElementType()
        .Where(element => types.Contains(element.GetTypeId()))
        .ToList();
    var others = reached.Count(element => !named.Contains(element.Id));
    var reach = $"{Wording.Count(reached.Count, "element")} of {Wording.Count(types.Count, "type")}";
    var beyond = others > 0 && others < reached.Count ? $", {others} of them beyond those you named" : "";
    context.Note($"{field.Name} is a type parameter, so this reaches {reach}{beyond}.");
}

return owners;
