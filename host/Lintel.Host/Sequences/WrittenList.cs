using Lintel.Host.Rpc;
using Lintel.Scripting;
using Newtonsoft.Json;

namespace Lintel.Host.Sequences;

/// <summary>One of the lists in a sequence's tool.json.</summary>
internal sealed class WrittenList
{
    private readonly Dictionary<string, (int At, string Type)> columns;
    private readonly IReadOnlyList<Input> rows;

    public WrittenList(Input list)
    {
        var declared = list.Only("columns", "rows")["columns"];
        columns = declared.Keys.Select((name, at) => (name, at))
            .ToDictionary(each => each.name, each => (each.at, declared[each.name].Text()));
        try
        {
            rows = (list["rows"] with { Token = Wire.Parse(list["rows"].Text()) }).Items();
        }
        catch (JsonException)
        {
            throw list["rows"].Fault("is not JSON.");
        }

        foreach (var row in rows) row.Items(columns.Count, columns.Count);
    }

    /// <summary>A cell or an argument, by the type of its column or parameter. Null for a type that has no plain value.</summary>
    public static object? ValueOf(Input given, string type, Func<string, Term>? formula = null)
    {
        if (formula is not null && given.IsText && given.Text().StartsWith("=", StringComparison.Ordinal))
            return formula(type + given.Text());
        return type switch
        {
            "length" => new Amount(given.Number(), 1),
            "angle" => new Amount(given.Number(), 0, 1),
            "number" or "count" => new Amount(given.Number()),
            "yesno" => given.YesNo(),
            "text" or "choice" => Text(),
            "level" or "type" when formula is not null => new Named(Text(), type == "level"),
            "point" => new Place(Part(0), Part(1)),
            "offset" => new Place(Part(0), Part(1), Part(2)),
            "points" => Items.Of(given.Items().Select(point => ValueOf(point, "point", formula)!)),
            _ => null,
        };

        string Text() => (given.Has("literal") ? given["literal"] : given).Text();
        double Part(int at) => Term.Of(ValueOf(given.Items()[at], "length", formula)).As<Amount>().Number;
    }

    /// <param name="formula">The value of a cell's formula, by its column's type and its text.</param>
    public Items Rows(Func<string, Term> formula) => new(rows.Count, at => new Term(new Row(
        name => Term.Of(ValueOf(rows[at].Items()[columns[name].At], columns[name].Type, formula)))));
}
