using Lintel.ToolLibrary;

var answer = Answer.List(new Column("item", "Item"), new Column("value", "Value"))
    .AddRow(["Document", document.Title])
    .AddRow(["Length unit", context.LengthUnit])
    .AddRow(["Language", context.Language]);
if (document.ActiveView is { } view) answer.AddRow(["Active view", view.Name]);
var selection = context.Selection;
answer.AddRow(["Selected", selection.Count], selection);

// By id, because a translated Revit may give two categories one name.
var categories = Elements.InModel(document)
    .GroupBy(Elements.CategoryIdOf, (_, members) => (name: Field.Category.Read(members.First()), members: members.ToList()));
foreach (var (name, members) in categories.OrderBy(category => Ordering.Natural(category.name)))
{
    answer.AddRow([name, members.Count], members);
}

return answer;
