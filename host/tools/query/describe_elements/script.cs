using Lintel.ToolLibrary;

var reader = new FieldReader();
Field[] identity = [Field.ElementName, Field.Category, Field.Family, Field.Level, Field.Room, Field.Id];
// Revit repeats the identity among the parameters, and a room its name.
var parameters = Field.AllOf(elements).Where(field => !field.RepeatsFact && identity.All(fact => fact.Name != field.Name));
Field[] fields = [.. identity, .. parameters.OrderBy(field => Ordering.Natural(field.Name))];

if (elements.Count != 1)
{
    var filled = fields.Where(field => field.Equals(Field.ElementName) || elements.Any(element => !reader.Read(field, element).IsNone));
    var listing = Answer.Listing(Ordering.UpTheBuilding(elements), [.. filled]);
    return RoomSides.ShownOnce(elements) is { } sides ? listing.AddNote(sides) : listing;
}

var only = elements[0];
var answer = Answer.List(new Column("parameter", "Parameter"), new Column("value", "Value"), new Column("scope", "Belongs to"));
foreach (var field in fields.OrderBy(IsOfType))
{
    var value = reader.Read(field, only);
    if (!value.IsNone) answer.AddRow([field.Name, value, IsOfType(field) ? "Type" : "Instance"], only);
}

foreach (var (name, point) in PointsOf(only))
{
    foreach (var (axis, feet) in new[] { ("X", point.X), ("Y", point.Y), ("Z", point.Z) })
    {
        answer.AddRow([$"{name} {axis}", FieldValue.Length(feet), "Instance"], only);
    }
}

if (RoomSides.ShownOnce(elements) is { } between) answer.AddNote(between);
return reader.Report(answer);

bool IsOfType(Field field) => field.OwnerOf(only) is ElementType;

static (string, XYZ)[] PointsOf(Element element) => ((element as Grid)?.Curve ?? (element.Location as LocationCurve)?.Curve) switch
{
    { IsBound: true } curve => [("Start", curve.GetEndPoint(0)), ("End", curve.GetEndPoint(1))],
    _ => element.Location is LocationPoint location ? [("Location", location.Point)] : [],
};
