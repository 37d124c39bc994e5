using Lintel.ToolLibrary;

string[] storeyCategories =
[
    "OST_Walls", "OST_Doors", "OST_Windows", "OST_Columns", "OST_StructuralColumns", "OST_StructuralFraming", "OST_Floors",
    "OST_Ceilings", "OST_Rooms", "OST_Furniture", "OST_FurnitureSystems", "OST_Casework", "OST_PlumbingFixtures",
    "OST_MechanicalEquipment", "OST_SpecialityEquipment", "OST_GenericModel", "OST_IOSModelGroups",
];
if (target.Id == level.Id) throw new ToolException("The copies would lie exactly on the originals.", "Choose another level.");

// A group brings its members.
var here = elements
    ?? [.. Elements.InModel(document).Where(element => IsOnLevel(element) && element.GroupId == ElementId.InvalidElementId)];
List<Element> originals = [.. elements ?? here.Where(element => storeyCategories.Contains(Elements.CategoryIdOf(element)))];
var ids = Editing.Placed(originals, "copied").ToHashSet();
if (originals.Find(element => !IsOnLevel(element)) is { } stray)
    throw new ToolException($"{Wording.Label(stray)} is not on {level.Name}.", "Leave that element out.");
if (originals.Count < here.Count)
{
    var left = here.Where(element => !ids.Contains(element.Id)).Select(element => element.Category.Name).Distinct();
    context.Note($"Not copied: {string.Join(", ", left)}.");
}

// Only a copy between plans puts elements on the other level. One by an offset leaves them on their own, raised.
var planType = ProjectViews.DefaultType(document, ElementTypeGroup.ViewTypeFloorPlan);
var (source, destination) = (ViewPlan.Create(document, planType, level.Id), ViewPlan.Create(document, planType, target.Id));
document.Regenerate();
var copies = Editing.CopiesOf(originals, ElementTransformUtils.CopyElements(source, ids, destination, null, null));
document.Delete([source.Id, destination.Id]);
return copies;

bool IsOnLevel(Element element) => Elements.LevelOf(element)?.Id == level.Id;
