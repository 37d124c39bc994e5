using Lintel.ToolLibrary;

const int MostValues = 8;

var all = new FilteredElementCollector(document).OfCategory(category).ToList();
var placed = all.Where(element => element is not ElementType).ToList();
// With nothing placed, the types are all that there is to ask.
var asked = placed.Count > 0 ? placed : all;
var reader = new FieldReader();
var answer = Answer.List(
    new Column("@name", "Parameter"),
    new Column("kind", "Data type"),
    new Column("scope", "Belongs to"),
    new Column("filled", $"Filled, of {asked.Count}"),
    new Column("values", "Values"));

foreach (var field in Field.AllOf(document, category).OrderBy(field => Ordering.Natural(field.Name)))
{
    var groups = Grouping.By([field], asked, reader).Where(group => !group.Label.IsNone).ToList();
    var filled = groups.SelectMany(group => group.Elements).ToList();
    var isInstance = placed.Any(element => field.OwnerOf(element)?.Id == element.Id);
    var values = string.Join(", ", groups.Take(MostValues).Select(group => group.Label))
        + (groups.Count > MostValues ? $" and {groups.Count - MostValues} more" : "");
    var kind = field.Kind == FieldKind.YesNo ? "Yes/No" : field.Kind.ToString();
    answer.AddRow([field.Name, kind, isInstance ? "Instance" : "Type", filled.Count, values], filled);
}

return reader.Report(answer);
