using System.Globalization;
using Autodesk.Revit.DB;
using Lintel.Host.Rpc;
using Lintel.Scripting;
using Lintel.ToolLibrary;

namespace Lintel.Host.Arguments;

/// <summary>The tests of a filter, as web/src/bridge/element-set.ts describes them.</summary>
internal static class Comparisons
{
    public static string NameIn(Input filter) =>
        filter["is"].OneOf("=", "!=", "<", "<=", ">", ">=", "contains", "starts", "ends", "empty", "placeholder");

    public static Func<FieldValue, bool> TestOf(Document document, Field field, Input filter)
    {
        var comparison = NameIn(filter);
        if (comparison == "empty") return value => value.IsNone;
        if (comparison == "placeholder") return value => !value.IsNone && Placeholders.Holds(field, value);

        var wanted = WireValues.ValueFor(field, filter["value"]);
        if (wanted.IsNone) throw filter["value"].Fault("is empty. To find elements with no value, test with \"empty\".");
        var text = wanted.ToString();
        if (comparison is "contains" or "starts" or "ends" && field.ValueKind != ValueKind.Text)
            throw filter.Fault($"looks for text in {field.Name}, which holds {ParameterWriter.Describe(field.ValueKind)}.");

        if (comparison[0] is '<' or '>' && field.Equals(Field.Level))
            wanted = Names.LevelNamed(document, filter["value"] with { Token = text }).Name;
        var key = Ordering.KeyFor(field, document);
        Func<FieldValue, bool> test = comparison switch
        {
            "=" => IsSame,
            "!=" => value => !IsSame(value),
            "<" => value => Order(value, wanted, key) < 0,
            "<=" => value => Order(value, wanted, key) <= 0,
            ">" => value => Order(value, wanted, key) > 0,
            ">=" => value => Order(value, wanted, key) >= 0,
            "contains" => value => value.ToString().IndexOf(text, StringComparison.OrdinalIgnoreCase) >= 0,
            "starts" => value => value.ToString().StartsWith(text, StringComparison.OrdinalIgnoreCase),
            _ => value => value.ToString().EndsWith(text, StringComparison.OrdinalIgnoreCase),
        };
        return value => !value.IsNone && test(value);

        bool IsSame(FieldValue value) => value.Matches(wanted) || (wanted.Kind == ValueKind.Number && value.Matches(text));
    }

    /// <summary>
    /// Null if the two have no order. Against a number, text counts as the number that it spells: room 99 comes before 200.
    /// Else the order is that of a sorted list: levels by elevation, and D9 before D10.
    /// </summary>
    private static int? Order(FieldValue value, FieldValue wanted, Func<FieldValue, FieldValue> key)
    {
        var (left, right) = (key(value), key(wanted));
        if (left.Kind == ValueKind.Text && AsNumber(wanted) is { } limit) return AsNumber(value)?.CompareTo(limit);
        return left.Kind != right.Kind ? null : left.Matches(right) ? 0 : left.CompareTo(right);
    }

    private static decimal? AsNumber(FieldValue value) =>
        decimal.TryParse(value.ToString(), NumberStyles.Float, CultureInfo.InvariantCulture, out var number) ? number : null;
}
