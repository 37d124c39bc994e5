using Lintel.ToolLibrary;

var instances = new FilteredElementCollector(document).WhereElementIsNotElementType().ToLookup(element => element.GetTypeId());
var candidates = category is { } chosen
    ? new FilteredElementCollector(document).OfCategory(chosen).WhereElementIsElementType().Cast<Element>()
    : Elements.TypesInModel(document);

var reader = new FieldReader();
var types = candidates
    .Where(type => usage is null || instances.Contains(type.Id) == (usage == "used"))
    .OrderBy(type => reader.Read(Field.Category, type))
    .ThenBy(type => Ordering.Natural(reader.Read(Field.Family, type)))
    .ThenBy(type => Ordering.Natural(reader.Read(Field.ElementName, type)))
    .ToList();

Field[] fields = category is null ? [Field.ElementName, Field.Family, Field.Category] : [Field.ElementName, Field.Family];
var answer = Answer.List([.. fields, new Column("count", "Count")]);
foreach (var type in types)
{
    answer.AddRow([.. fields.Select(field => reader.Read(field, type)), instances[type.Id].Count()], instances[type.Id]);
}

// A row stands for its instances, which can be selected; the whole for the types, which can be renamed or deleted.
return reader.Report(answer.WithFigure(types.Count).WithElements(types));
