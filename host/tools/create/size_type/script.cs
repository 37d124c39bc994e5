using Lintel.ToolLibrary;

if (TypeSizes.Has(type, width, depth)) return type;
if (!TypeSizes.CanResize(type)) throw NoSuchSize();

var family = type.GetSimilarTypes().Select(document.GetElement).OfType<ElementType>()
    .Where(other => other.FamilyName == type.FamilyName).ToList();
var wanted = TypeSizes.NameFor(type, width, depth);
var name = wanted;
for (var count = 2; family.Find(other => other.Name.Equals(name, StringComparison.OrdinalIgnoreCase)) is { } namesake; count++)
{
    if (TypeSizes.Has(namesake, width, depth)) return namesake;
    name = $"{wanted} {count}";
}

var copy = type.Duplicate(name);
TypeSizes.Resize(copy, width, depth);
// A copy keeps its original's Type Mark, which Revit would warn of.
if (copy.get_Parameter(BuiltInParameter.ALL_MODEL_TYPE_MARK) is { HasValue: true, IsReadOnly: false } mark
    && mark.AsString() == type.get_Parameter(BuiltInParameter.ALL_MODEL_TYPE_MARK)?.AsString())
{
    mark.Set("");
}

return TypeSizes.Has(copy, width, depth) ? copy : throw NoSuchSize();

ToolException NoSuchSize() => new($"{Wording.Label(type)} cannot be given that size.", "Choose another type.");
