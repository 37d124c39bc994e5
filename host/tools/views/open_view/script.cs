using Lintel.ToolLibrary;

var named = (View?)(view ?? sheet ?? schedule) ?? (elements is { Count: 1 } ? elements[0] as View : null);
var opened = named ?? ViewOf(elements!);
if (opened is ViewSheet { IsPlaceholder: true } || !ProjectViews.IsListed(opened))
{
    throw new ToolException($"{opened.Name} is a placeholder or a template, and cannot be opened.", "Choose a view or a sheet.");
}

context.Open(opened);
if (named is null) context.Show(elements!);
return Answer.List(new Column("item", "Opened")).AddRow([ProjectViews.Label(opened)], opened);

View ViewOf(IReadOnlyList<Element> given)
{
    var homes = given.Select(one => one.ViewSpecific ? one.OwnerViewId : (one as Level ?? Elements.LevelOf(one))?.Id).Distinct().ToList();
    if (homes.Count != 1 || homes[0] is not { } home)
    {
        throw new ToolException("The elements are not all on one level or in one view.", "Choose fewer, or name the view.");
    }

    if (document.GetElement(home) is View owner) return owner;
    var plans = ProjectViews.Drawings(document).Where(plan => plan.ViewType == ViewType.FloorPlan && plan.GenLevel?.Id == home).ToList();
    var usual = plans.Find(plan => plan.Name == plan.GenLevel.Name && Shows(plan));
    var showing = usual is null ? plans.FindAll(Shows) : [usual];
    return showing.Count == 1 ? showing[0]
        : showing.Count == 0
            ? throw new ToolException($"No floor plan of {document.GetElement(home).Name} shows them.", "Create one, or name a view.")
        : throw new ToolException(
            $"Several plans show them: {string.Join(", ", showing.Select(plan => plan.Name))}.", "Name the one to open.");

    bool Shows(View plan) => given[0] is Level || given.All(ViewGraphics.Shows(plan));
}
