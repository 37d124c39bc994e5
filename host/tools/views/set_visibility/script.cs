using Lintel.ToolLibrary;

if (action != "reveal" && elements is not { Count: > 0 })
{
    throw new ToolException("No elements were given.", "Select some, or widen the filter.");
}

var (skipped, answer) = (new Skipped(), Answer.List(ProjectViews.Heading, new Column("kind", "Change"), Field.Category, "Elements"));
var graphical = ViewGraphics.Graphical(views, skipped);
foreach (var view in graphical)
{
    if (action == "reveal") Reveal(view);
    else if (action == "hide" && how == "category") Turn(view, elements!, off: true);
    else Hide(view, elements!);
}

if (answer.ElementIds.Count == 0 && action == "reveal") context.Note("None of them is hidden there.");
return skipped.Report(answer);

void Hide(View view, IReadOnlyList<Element> given)
{
    // Isolating starts afresh, or a second isolation would leave nothing.
    if (action == "isolate" && view.IsTemporaryHideIsolateActive()) Apply(view, "Temporary Hide/Isolate ended", [], EndTemporary);
    var shown = ViewGraphics.Shown(given, view, context);
    if (shown.Count == 0) return;
    if (how == "temporary")
    {
        if (action == "hide") Apply(view, "Hidden temporarily", shown, (on, ids) => on.HideElementsTemporary(ids));
        else Apply(view, "Isolated temporarily", shown, (on, ids) => on.IsolateElementsTemporary(ids));
        return;
    }

    var gone = action == "hide"
        ? shown
        : ViewGraphics.ListedIn(view).Except(shown.Select(one => one.Id)).Select(document.GetElement).Where(Elements.IsInModel);
    var kept = shown.Select(one => one.Category?.Id).ToHashSet();
    if (how == "category") Turn(view, gone.Where(one => !kept.Contains(one.Category.Id)), off: true);
    else if (skipped.Unless(gone, one => !one.CanBeHidden(view), "Revit cannot hide it") is { Count: > 0 } hidden)
    {
        Apply(view, "Hidden for good", hidden, (on, ids) => on.HideElements(ids));
    }
}

void Reveal(View view)
{
    var all = elements ?? [.. Elements.InModel(document).Concat(new FilteredElementCollector(document).OwnedByView(view.Id))];
    if (elements?.Any(one => Invisibility.IsHiddenForNow(one, view)) ?? view.IsTemporaryHideIsolateActive())
    {
        Apply(view, "Temporary Hide/Isolate ended", [], EndTemporary);
    }

    if (all.Where(one => one.IsHidden(view)).ToList() is { Count: > 0 } hidden)
    {
        Apply(view, "Unhidden", hidden, (on, ids) => on.UnhideElements(ids));
    }
    Turn(view, elements ?? [], off: false);
}

void Turn(View view, IEnumerable<Element> members, bool off)
{
    foreach (var category in members.Select(one => one.Category).OfType<Category>().GroupBy(one => one.Id).Select(same => same.First()))
    {
        var isOff = view.GetCategoryHidden(category.Id);
        if (!isOff && !off) continue;
        if (isOff && off) skipped.Add("It is off already", category.Name);
        else if (ViewGraphics.IsControlled(view, category)) skipped.Add("Its template decides this", view);
        else if (!view.CanCategoryBeHidden(category.Id)) skipped.Add("Revit cannot hide it", category.Name);
        else
        {
            view.SetCategoryHidden(category.Id, off);
            answer.AddRow(
                [ProjectViews.Label(view), off ? "Category turned off" : "Category turned on", category.Name, FieldValue.None], view);
        }
    }
}

void Apply(View view, string change, List<Element> changed, Action<View, List<ElementId>> work)
{
    work(view, changed.ConvertAll(one => one.Id));
    answer.AddRow(
        [ProjectViews.Label(view), change, ViewGraphics.CategoriesOf(changed), changed.Count > 0 ? changed.Count : FieldValue.None], view);
}

static void EndTemporary(View view, List<ElementId> _) => view.DisableTemporaryViewMode(TemporaryViewMode.TemporaryHideIsolate);
