using Lintel.ToolLibrary;

var edited = (ViewSchedule)schedule;
var editor = new ScheduleEditor(edited);
var before = ScheduleReader.Signature(edited);
if ((column is null) != (heading is null)) throw new ToolException("A heading needs both its column and its text.", "Give both.");
if ((order ?? headers) is not null && sortBy is null)
{
    throw new ToolException("The order has no field to sort by.", "Name the field to sort by.");
}

if (edited.Definition.IsKeySchedule && (clear == "filters" || rows is not null))
{
    throw new ToolException("A key schedule has no filters, and always lists every key.", "Leave that setting out.");
}

if (clear == "filters") edited.Definition.ClearFilters();
if (clear == "sorting") edited.Definition.ClearSortGroupFields();
editor.Show(add, otherFields);
editor.Shape(sortBy, order, groupBy ?? (headers is null ? null : sortBy), level, filterBy, test, value, rows, totals);
foreach (var unwanted in remove ?? []) editor.Remove(unwanted);
if (column is not null)
{
    var field = editor.Fields.Held(editor.Fields.For(column))
        ?? throw new ToolException($"This schedule has no column for {column.Name}.", "Add the field first.");
    field.ColumnHeading = heading;
}

var answer = ScheduleReader.Definition(edited);
return ScheduleReader.Signature(edited) == before ? answer.AddNote("The schedule was like this already.") : answer;
