using System.Collections;
using System.Text.RegularExpressions;
using Autodesk.Revit.DB;
using Lintel.Compiling;
using Lintel.Host.Running;
using Members = System.Collections.Generic.List<(string Name, object? Value)>;

namespace Lintel.Scripting;

/// <summary>An imported tool returns anonymous objects that were meant to become JSON. This makes an answer of them.</summary>
internal sealed class ImportedResult(Document document, bool showsIds)
{
    private const int MostRows = 100_000;
    private const int MostInCell = 50;
    private const int DeepestCell = 3;

    /// <summary>Ids of what the tool worked with, and not on.</summary>
    private static readonly string[] Bystanders = ["Host", "Type", "Level", "View", "Symbol", "Family", "Category"];

    public Answer AsAnswer(object? returned)
    {
        if (MembersOf(returned) is { } members) return OfOne(members);
        if (ItemsOf(returned) is not { } items) return Returned.AsAnswer(returned, document);
        return RowsOf(items) is { } rows ? Table(rows) : Returned.AsAnswer(items, document);
    }

    private static Members? MembersOf(object? value) => value switch
    {
        IDictionary map => [.. map.Keys.Cast<object>().Select(key => ($"{key}", map[key]))],
        not null when value.GetType().Name.Contains("AnonymousType") =>
            [.. value.GetType().GetProperties().Select(property => (property.Name, property.GetValue(value)))],
        _ => null,
    };

    private static List<object?>? ItemsOf(object? value)
    {
        if (value is string or IDictionary || value is not IEnumerable items) return null;
        var read = new List<object?>();
        foreach (var item in items)
        {
            Watchdog.Check();
            if (read.Count == MostRows) throw new InvalidOperationException($"It returned more than {MostRows} items.");
            read.Add(item);
        }

        return read;
    }

    private static List<Members>? RowsOf(List<object?>? items)
    {
        var rows = items?.Select(MembersOf).OfType<Members>().ToList();
        return rows is { Count: > 0 } && rows.Count == items!.Count ? rows : null;
    }

    /// <summary>The peers commit what was done before an error is returned. Here it is a refusal, and is rolled back.</summary>
    private static void RefuseIfFailed(Members members)
    {
        object? Member(string name) => members.Find(member => member.Name.Equals(name, StringComparison.OrdinalIgnoreCase)).Value;
        var error = Member("Error") as string is { Length: > 0 } text ? text : null;
        var status = (Member("Status") as string)?.ToUpperInvariant();
        if (status is "ERROR" or "FAILED" or "FAILURE" or "REFUSED" || Member("Success") is false || error is not null)
            throw new ToolException(Member("Message") as string ?? error ?? "The tool gave no reason for stopping.", Imported.TryOthers);
    }

    private static string[] Words(string name) => Regex.Split(name, @"(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|_");

    private static bool EndsIn(string name, params string[] words) => words.Contains(Words(name).Last(), StringComparer.OrdinalIgnoreCase);

    private static bool IsId(string name) => EndsIn(name, "Id", "Ids");

    /// <summary>Without "mm", since a length is shown in the project's unit.</summary>
    private static string Heading(string name)
    {
        var words = Words(name);
        var shown = words.Length > 1 && EndsIn(name, "mm") ? words.Take(words.Length - 1) : words;
        return string.Join(" ", shown.Select((word, at) => at > 0 && word.Length > 1 ? word.ToLowerInvariant() : word));
    }

    private static FieldValue Cell(string name, object? value, int depth = 0) => value switch
    {
        null => FieldValue.None,
        bool yes => yes,
        int or long or float or double or decimal when !IsId(name) && Convert.ToDouble(value, null) is var number =>
            EndsIn(name, "mm") ? FieldValue.Length(number / 304.8) : number,
        Element element => element.IsValidObject ? Elements.NameOf(element) : null,
        _ when depth == DeepestCell => "…",
        _ when MembersOf(value) is { } members =>
            Joined(members, member => $"{Heading(member.Name)} {Cell(EndsIn(name, "mm") ? name : member.Name, member.Value, depth + 1)}"),
        _ when ItemsOf(value) is { } items => Joined(items, item => Cell(name, item, depth + 1).ToString()),
        _ => value.ToString(),
    };

    private static string Joined<T>(List<T> items, Func<T, string> text) =>
        string.Join(", ", items.Take(MostInCell).Select(text)) + (items.Count > MostInCell ? $", … ({items.Count})" : "");

    private Answer OfOne(Members returned)
    {
        RefuseIfFailed(returned);
        Members members = [.. returned.Select(member => (member.Name, ItemsOf(member.Value) ?? member.Value))];
        var elements = ElementsIn(members);
        // The ids of a preview's new elements are spent with it, so elements are given as elements.
        var shown = members.FindAll(member =>
            (showsIds || !IsId(member.Name)) && member.Value is not (null or List<object?> { Count: 0 }));
        var listed = shown.FindIndex(member => RowsOf(member.Value as List<object?>) is not null);
        if (listed >= 0)
        {
            var table = Table(RowsOf((List<object?>)shown[listed].Value!)!);
            shown.RemoveAt(listed);
            foreach (var (name, value) in shown) table.AddNote($"{Heading(name)}: {Cell(name, value)}");
            return elements.Count > 0 ? table.WithElements(elements) : table;
        }

        if (shown.Count == 0) return Returned.AsAnswer(elements, document);
        var answer = Answer.List("Name", "Value");
        foreach (var (name, value) in shown) answer.AddRow([Heading(name), Cell(name, value)]);
        return answer.WithElements(elements);
    }

    private Answer Table(List<Members> rows)
    {
        // A row starts with a name, so ids go last.
        var names = rows.SelectMany(row => row.Select(member => member.Name)).Distinct().OrderBy(IsId).ToList();
        var answer = Answer.List(names.Select(name => new Column(name, Heading(name))));
        foreach (var row in rows)
        {
            Watchdog.Check();
            answer.AddRow(names.Select(name => Cell(name, row.Find(member => member.Name == name).Value)), ElementsIn(row));
        }

        return answer;
    }

    private List<Element> ElementsIn(Members members) =>
    [
        .. members.Where(member => IsId(member.Name) && !Words(member.Name).Intersect(Bystanders, StringComparer.OrdinalIgnoreCase).Any())
            .SelectMany(member => ItemsOf(member.Value) ?? [member.Value])
            .Select(id => document.GetElement(id as ElementId ?? ElementIds.FromText($"{id}")))
            .OfType<Element>(),
    ];
}
