using Autodesk.Revit.DB;
using Lintel.Host.Model;

namespace Lintel.Scripting;

/// <summary>A column of an answer. A <see cref="Field"/> or a heading converts to it by itself.</summary>
public sealed record Column(string Key, string Name)
{
    public static implicit operator Column(Field field) => new(field.Key, field.Name);

    public static implicit operator Column(string name) => new(name, name);
}

/// <summary>
/// What a script returns when it has more to say than a value or some elements.
/// It copies what it is given, so it outlives the run.
/// </summary>
public sealed class Answer
{
    private readonly List<AnswerRow> rows = [];
    private readonly List<string> notes = [];
    private readonly List<(Column Column, int WithoutValue)> deciders = [];
    private List<ElementId>? stated;

    private Answer(string layout, IEnumerable<Column> columns) => (Layout, Columns) = (layout, [.. columns]);

    internal string Layout { get; }

    internal IReadOnlyList<Column> Columns { get; }

    internal IReadOnlyList<AnswerRow> Rows => rows;

    internal IReadOnlyList<string> Notes => notes;

    public FieldValue? Figure { get; private set; }

    internal (Column Column, int WithoutValue)? Source { get; private set; }

    internal IReadOnlyList<(Column Column, int WithoutValue)> Deciders => deciders;

    /// <summary>The elements behind the whole answer.</summary>
    public IReadOnlyList<ElementId> ElementIds => stated ?? [.. rows.SelectMany(row => row.Elements).Distinct()];

    /// <summary>No table and no figure.</summary>
    public static Answer Empty() => new("none", []);

    /// <summary>One figure.</summary>
    public static Answer Of(FieldValue figure) => Empty().WithFigure(figure);

    /// <summary>A table whose rows each start with a name.</summary>
    public static Answer List(params IEnumerable<Column> columns) => new("list", columns);

    /// <summary>A table whose rows are labels and then a figure, which the panel draws as a bar chart.</summary>
    public static Answer Groups(params IEnumerable<Column> columns) => new("groups", columns);

    /// <summary>A list with a row for each element and a column for each field.</summary>
    public static Answer Listing(IEnumerable<Element> elements, params IReadOnlyList<Field> fields)
    {
        var answer = List(fields.Select(field => (Column)field));
        var unreadable = new List<string>();
        foreach (var element in elements)
        {
            try
            {
                answer.AddRow(fields.Select(field => field.Read(element)), element);
            }
            catch (Exception error) when (Unreadable.IsRefusal(error))
            {
                unreadable.Add(error.Message);
            }
        }

        return unreadable.Count == 0 ? answer : answer.AddNote($"{unreadable.Count} left out, as they could not be read: {unreadable[0]}");
    }

    /// <summary>Adds a row, with the elements that a click on it selects.</summary>
    public Answer AddRow(IEnumerable<FieldValue> cells, params IEnumerable<Element> elements)
    {
        var row = new AnswerRow([.. cells], [.. elements.Select(element => element.Id)]);
        if (row.Cells.Length != Columns.Count)
        {
            throw new ArgumentException($"The answer has {Columns.Count} columns, but a row has {row.Cells.Length} cells.", nameof(cells));
        }

        rows.Add(row);
        return this;
    }

    public Answer AddNote(string note)
    {
        notes.Add(note);
        return this;
    }

    public Answer WithFigure(FieldValue figure)
    {
        Figure = figure;
        return this;
    }

    /// <summary>The elements behind the whole answer. Without this they are those of its rows.</summary>
    public Answer WithElements(IEnumerable<Element> elements) => WithIds(elements.Select(element => element.Id));

    /// <summary>The parameter that the numbers came from, and how many elements had no value in it.</summary>
    public Answer WithSource(Field field, int withoutValue)
    {
        Source = (field, withoutValue);
        return this;
    }

    /// <summary>Another parameter that the elements were chosen, grouped or sorted by, and how many had no value in it.</summary>
    public Answer DecidedBy(Field field, int withoutValue)
    {
        // One that was filtered by and then grouped by is named once. Those that a filter left out are the greater loss.
        var known = deciders.FindIndex(each => each.Column.Key == field.Key);
        if (known < 0) deciders.Add((field, withoutValue));
        else deciders[known] = (field, Math.Max(withoutValue, deciders[known].WithoutValue));
        return this;
    }

    internal Answer WithIds(IEnumerable<ElementId> ids)
    {
        stated = [.. ids.Distinct()];
        return this;
    }
}

internal sealed record AnswerRow(FieldValue[] Cells, ElementId[] Elements);
