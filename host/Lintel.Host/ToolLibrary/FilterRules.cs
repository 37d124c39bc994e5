using Autodesk.Revit.DB;
using Lintel.Scripting;
using Factory = Autodesk.Revit.DB.ParameterFilterRuleFactory;

namespace Lintel.ToolLibrary;

/// <summary>Makes a view filter with one rule.</summary>
public static class FilterRules
{
    private const double Tolerance = 1e-4;

    /// <param name="test">is, contains, over, under or missing.</param>
    public static ParameterFilterElement Create(
        Document document, string name, BuiltInCategory category, Field field, string test, FieldValue value)
    {
        var parameter = new FilteredElementCollector(document).OfCategory(category).Select(field.ParameterOf)
            .FirstOrDefault(found => found is not null);
        var filter = parameter is null ? null : Filter(parameter, test, value);
        try
        {
            return ParameterFilterElement.Create(document, name, [new ElementId(category)], filter ?? throw Unfit(field));
        }
        catch (Autodesk.Revit.Exceptions.ArgumentException)
        {
            throw Unfit(field);
        }
    }

    public static bool Passes(ParameterFilterElement filter, Element element) => element.Category is { } category
        && filter.GetCategories().Contains(category.Id) && filter.GetElementFilter()?.PassesFilter(element) != false;

    /// <summary>A flow or a load is given as a bare number in the unit that the project shows, and a filter takes Revit's own.</summary>
    internal static double InRevitsUnit(Document document, ForgeTypeId spec, FieldValue value) =>
        value.Kind == ValueKind.Number && spec != SpecTypeId.Number && UnitUtils.IsMeasurableSpec(spec)
            ? UnitUtils.ConvertToInternalUnits(value.Number, document.GetUnits().GetFormatOptions(spec).GetUnitTypeId())
            : value.Internal;

    private static ToolException Unfit(Field field) =>
        new($"A view filter cannot test {field.Name} in that way.", "Choose a parameter that holds text, a number or yes and no.");

    private static ElementFilter? Filter(Parameter parameter, string test, FieldValue value)
    {
        var id = parameter.Id;
        if (test == "missing")
        {
            // Text that was typed and then cleared still counts as a value.
            var unset = new ElementParameterFilter(Factory.CreateHasNoValueParameterRule(id));
            return parameter.StorageType == StorageType.String
                ? new LogicalOrFilter(unset, new ElementParameterFilter(Text(id, "is", "")))
                : unset;
        }

        double Measure() => InRevitsUnit(parameter.Element.Document, parameter.Definition.GetDataType(), value);
        var rule = (parameter.StorageType, test) switch
        {
            (StorageType.String, "is" or "contains") => Text(id, test, value.ToString()),
            _ when value.Kind == ValueKind.Text => null,
            (StorageType.Double, "is") => Factory.CreateEqualsRule(id, Measure(), Tolerance),
            (StorageType.Double, "over") => Factory.CreateGreaterRule(id, Measure(), Tolerance),
            (StorageType.Double, "under") => Factory.CreateLessRule(id, Measure(), Tolerance),
            (StorageType.Integer, "is") => Factory.CreateEqualsRule(id, (int)value.Number),
            (StorageType.Integer, "over") => Factory.CreateGreaterRule(id, (int)value.Number),
            (StorageType.Integer, "under") => Factory.CreateLessRule(id, (int)value.Number),
            _ => null,
        };
        return rule is null ? null : new ElementParameterFilter(rule);
    }

    private static FilterRule Text(ElementId id, string test, string text) =>
#if REVIT2023_OR_GREATER
        test == "is" ? Factory.CreateEqualsRule(id, text) : Factory.CreateContainsRule(id, text);
#else
        test == "is" ? Factory.CreateEqualsRule(id, text, false) : Factory.CreateContainsRule(id, text, false);
#endif
}
