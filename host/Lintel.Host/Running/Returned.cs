using System.Collections;
using Autodesk.Revit.DB;
using Lintel.Compiling;
using Lintel.Scripting;

namespace Lintel.Host.Running;

/// <summary>Makes an answer of whatever a script returned. A lazy list runs the script's code, so call this under the watchdog.</summary>
internal static class Returned
{
    private const int MostItems = 1_000_000;

    public static Answer AsAnswer(object? returned, Document document) => returned switch
    {
        null => Answer.Empty(),
        Answer answer => answer,
        _ when AsValue(returned) is { } figure => Answer.Of(figure),
        IEnumerable items => Listed(Read(items), document),
        _ => Listed([returned], document),
    };

    private static FieldValue? AsValue(object value) => value switch
    {
        FieldValue cell => cell,
        string or char or Enum => FieldValue.Of(value.ToString()),
        bool yes => FieldValue.Of(yes),
        byte or short or int or uint or long or ulong or float or double or decimal => FieldValue.Of(Convert.ToDouble(value, null)),
        _ => default(FieldValue?),
    };

    private static List<object> Read(IEnumerable items)
    {
        var read = new List<object>();
        foreach (var item in items)
        {
            Watchdog.Check();
            if (read.Count == MostItems) throw new InvalidOperationException($"It returned more than {MostItems} items.");
            if (item is not null) read.Add(item);
        }

        return read;
    }

    private static Answer Listed(List<object> items, Document document)
    {
        if (items.All(item => item is Element or ElementId))
        {
            // Even the id of a deleted element cannot be read.
            var ids = items.Select(item => item is Element { IsValidObject: true } element ? element.Id : item)
                .OfType<ElementId>().Distinct().ToList();
            var existing = ids.Select(id => document.GetElement(id)).OfType<Element>();
            return Answer.Listing(existing, Field.ElementName, Field.Category, Field.Level).WithIds(ids);
        }

        var list = Answer.List("Value");
        foreach (var item in items)
        {
            list.AddRow([AsValue(item) ?? throw new InvalidOperationException(
                $"It returned a {item.GetType().Name}. A script returns an Answer, elements, ids, numbers, text or nothing.")]);
        }

        return list;
    }
}
