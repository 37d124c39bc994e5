using Lintel.ToolLibrary;

if (statistic != "count" && field is not { IsNumeric: true })
{
    var cause = field is null ? "Every figure but a count needs a parameter." : $"{field.Name} does not hold numbers.";
    throw new ToolException(cause, "Name a parameter such as Length, Area or Volume.");
}

if (only is not null && groupBy is not { Count: > 0 }) throw new ToolException("There are no groups to compare.", "Say what to group by.");

var reader = new FieldReader();
var answer = Answer.Empty();
var whole = Statistic.Of(statistic, elements, field, reader);
if (groupBy is { Count: > 0 })
{
    answer = Answer.Groups(Grouping.Heading(groupBy), field is null || statistic == "count" ? new Column("count", "Count") : field);
    var groups = Grouping.By(groupBy, elements, reader)
        .Where(group => only is null || !group.Label.IsNone)
        .Select(group => (group.Label, Part: Statistic.Of(statistic, group.Elements, field, reader)))
        .ToList();
    if (only is "distinct") whole = whole with { Figure = groups.Count };
    if (only is "most" or "fewest")
    {
        var figures = groups.Select(group => group.Part.Figure).Where(figure => !figure.IsNone).OrderBy(figure => figure.Number).ToList();
        var figure = figures.Count == 0 ? FieldValue.None : figures[only == "most" ? figures.Count - 1 : 0];
        groups.RemoveAll(group => !group.Part.Figure.Matches(figure));
        whole = whole with { Figure = figure, Elements = [.. groups.SelectMany(group => group.Part.Elements)] };
        if (only == "fewest") answer.AddNote("Those that have none at all are left out.");
    }

    foreach (var (label, part) in groups) answer.AddRow([label, part.Figure], part.Elements);

    foreach (var by in groupBy)
    {
        // The heading already names a level or a type that all of them have.
        var without = reader.CountWithout(by, elements);
        if (without > 0 || !by.Key.StartsWith("@")) answer.DecidedBy(by, without);
    }

    if (groupBy.Contains(Field.Room) && RoomSides.CountedTwice(elements) is { } sides) answer.AddNote(sides);
}

if (field is not null) answer.WithSource(field, whole.WithoutValue);
return reader.Report(answer.WithFigure(whole.Figure).WithElements(whole.Elements));
