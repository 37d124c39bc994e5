using Lintel.ToolLibrary;

BuiltInCategory[] categories =
[
    BuiltInCategory.OST_Walls, BuiltInCategory.OST_Doors, BuiltInCategory.OST_Windows,
    BuiltInCategory.OST_StructuralColumns, BuiltInCategory.OST_Columns,
];
var types = categories.SelectMany(category =>
    new FilteredElementCollector(document).OfCategory(category).WhereElementIsElementType().Cast<ElementType>());

var answer = Answer.List(Field.ElementName, Field.Family, "Width", "Depth", "Can be resized", Field.Id);
foreach (var type in types)
{
    var (width, depth) = (Size(TypeSizes.WidthOf(type)), Size(TypeSizes.DepthOf(type)));
    answer.AddRow([type.Name, type.FamilyName, width, depth, TypeSizes.CanResize(type), Field.Id.Read(type)], type);
}

return answer;

static FieldValue Size(double? feet) => feet is { } known ? FieldValue.Length(known) : FieldValue.None;
