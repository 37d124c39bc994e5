using Lintel.ToolLibrary;

if (statistic != "count" && field is not { IsNumeric: true })
{
    var cause = field is null ? "Every figure but a count needs a parameter." : $"{field.Name} does not hold numbers.";
    throw new ToolException(cause, "Name a parameter such as Length, Area or Volume.");
}

var reader = new FieldReader();
var answer = Answer.Empty();
if (groupBy is { Count: > 0 })
{
    answer = Answer.Groups(Grouping.Heading(groupBy), field is null || statistic == "count" ? new Column("count", "Count") : field);
    foreach (var group in Grouping.By(groupBy, elements, reader))
    {
        var part = Statistic.Of(statistic, group.Elements, field, reader);
        answer.AddRow([group.Label, part.Figure], part.Elements);
    }

    foreach (var by in groupBy)
    {
        // The heading already names a level or a type that all of them have.
        var without = reader.CountWithout(by, elements);
        if (without > 0 || !by.Key.StartsWith("@")) answer.DecidedBy(by, without);
    }

    if (groupBy.Contains(Field.Room) && RoomSides.CountedTwice(elements) is { } sides) answer.AddNote(sides);
}

var whole = Statistic.Of(statistic, elements, field, reader);
if (field is not null) answer.WithSource(field, whole.WithoutValue);
return reader.Report(answer.WithFigure(whole.Figure).WithElements(whole.Elements));
