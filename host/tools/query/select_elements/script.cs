var named = elements.Select(element => element.Id).ToHashSet();
var others = context.Selection.Where(element => !named.Contains(element.Id));
List<Element> selection = mode switch
{
    "add" => [.. others, .. elements],
    "remove" => [.. others],
    _ => [.. elements],
};

context.Select(selection);
if (selection.Count > 0) context.Show(selection);
return Answer.Of(selection.Count).WithElements(selection);
